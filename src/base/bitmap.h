// Pictures in memory, and PNG and JPEG files.
#pragma once

#include <stdint.h>

#include "base/file.h"

enum { MOST_PICTURE_SIDE = 16384 };

// sRGB and alpha, bottom row first. Zero is empty; the owner frees `pixels`.
typedef struct {
    int width;
    int height;
    uint8_t (*pixels)[4];
} Bitmap;

// With straight alpha, and turned as the camera's note in the file says.
bool bitmap_read(const char *path, Bitmap *bitmap, Reason *reason);

void bitmap_premultiply(Bitmap *bitmap);

// Halves it until neither side is over `longest`.
void bitmap_shrink(Bitmap *bitmap, int longest);

// Without its alpha. The caller frees the result.
FileText jpeg_encode(const Bitmap *bitmap);

// Three bytes a pixel, top row first.
bool png_save(const char *path, int width, int height, const uint8_t *pixels, Reason *reason);
