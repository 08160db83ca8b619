// Pictures in memory.
#pragma once

#include <stdint.h>

#include "base/file.h"

// A colour with no channel above this hardly shows on black.
enum { DARKEST_SEEN = 72 };

// sRGB and alpha, bottom row first. Zero is empty; the owner frees `pixels`.
typedef struct {
    int width;
    int height;
    uint8_t (*pixels)[4];
} Bitmap;

static inline size_t bitmap_area(const Bitmap *bitmap) {
    return (size_t)bitmap->width * (size_t)bitmap->height;
}

// All zero.
Bitmap bitmap_create(int width, int height);

void bitmap_premultiply(Bitmap *bitmap);

// For a premultiplied one: it would hardly show on black. A black badge with light letters would.
bool bitmap_is_dark_shape(const Bitmap *bitmap);

// Between its pixels, from 0 to 255. It reaches from 0 to 1 each way, and its edges go on for ever.
void bitmap_sample(const Bitmap *bitmap, float u, float v, float color[4]);

// Halves it until neither side is over `longest`.
void bitmap_shrink(Bitmap *bitmap, int longest);
