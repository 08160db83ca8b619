// Pictures in memory.
#pragma once

#include <stdint.h>

#include "base/file.h"

// sRGB and alpha, bottom row first. Zero is empty; the owner frees `pixels`.
typedef struct {
    int width;
    int height;
    uint8_t (*pixels)[4];
} Bitmap;

static inline size_t bitmap_area(const Bitmap *bitmap) {
    return (size_t)bitmap->width * (size_t)bitmap->height;
}

void bitmap_premultiply(Bitmap *bitmap);

// Halves it until neither side is over `longest`.
void bitmap_shrink(Bitmap *bitmap, int longest);
