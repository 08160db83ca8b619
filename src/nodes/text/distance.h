// How far each pixel is from a shape, which lets a shader draw an outline of any width.
#pragma once

#include "media/bitmap.h"

enum { LONGEST_REACH = 254 };

// The shape is where alpha is over a half. Alpha becomes the distance from it, where 255 is
// `reach` pixels or more.
void bitmap_alpha_to_distance(Bitmap *bitmap, float reach);
