// Gets a logo's picture ready to be made solid. Its alpha is straight.
#pragma once

#include "media/bitmap.h"

// If it is opaque and lies on a plain ground, that ground becomes clear.
void cutout_clear_ground(Bitmap *picture);

// If it is a dark shape, which would hardly show on black, it becomes white.
void cutout_lighten(Bitmap *picture);
