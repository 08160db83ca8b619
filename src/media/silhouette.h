// The shape in a picture, as the distance from its outline.
#pragma once

#include "media/bitmap.h"

// Its sides are one more than a multiple of this, and the outside goes all round it.
enum { SILHOUETTE_BLOCK = 32 };

// The owner frees `distances`, and the pixels of `colors`.
typedef struct {
    int width;
    int height;
    float *distances; // in its own pixels, and above 0 inside; NULL if there is no shape
    float scale;      // how many of those one of the picture's has become
    int box[2];       // the width and height of the shape itself
    Bitmap colors;    // of the same size, and carried on past the outline; empty if all are white
} Silhouette;

// The shape is where its alpha, which is straight, is over a half.
Silhouette silhouette_of(const Bitmap *picture);
