// PNG and JPEG files.
#pragma once

#include "base/file.h"
#include "media/bitmap.h"

enum { MOST_PICTURE_SIDE = 16384 };

// With straight alpha, and turned as the camera's note in the file says.
bool bitmap_read(const char *path, Bitmap *bitmap, Reason *reason);

// Without its alpha. The caller frees the result.
FileText jpeg_encode(const Bitmap *bitmap);

// Three bytes a pixel, bottom row first.
bool png_save(const char *path, int width, int height, const uint8_t *pixels, Reason *reason);
