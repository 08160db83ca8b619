// Drawings, through librsvg.
#pragma once

#include "media/still.h"

// By its first bytes: markup of any kind, or a gzip.
bool svg_is_likely(const char *path);

// With straight alpha, and the top row first.
Bitmap svg_draw(const char *path, StillPlan plan);
