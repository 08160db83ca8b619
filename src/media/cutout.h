// Finds the shape in a logo's picture. Its alpha is straight.
#pragma once

#include "media/bitmap.h"

// If it is opaque and lies on a plain ground, that ground becomes clear.
void cutout_clear_ground(Bitmap *picture);

// So that each separate part of it shows on black: one that is all dark becomes white, and a dark
// badge or outline gives way to what it holds. With `opens_marks`, the marks on any other badge
// become holes, for a picture whose colours will not be seen.
void cutout_reveal(Bitmap *picture, bool opens_marks);

// Cuts its clear margins off.
void cutout_trim(Bitmap *picture);
