// A user's picture, of any kind that FFmpeg reads, or an SVG.
#pragma once

#include "media/bitmap.h"

typedef struct {
    int longest; // a larger picture is halved until it fits
    bool premultiplies;
    int width; // of the box that an SVG is drawn to fit, or else to cover
    int height;
    bool covers;
} StillPlan;

// Upright. An animation gives its first frame, and sets `plays`. It waits, so it is for a worker.
bool still_read(const char *path, StillPlan plan, Bitmap *bitmap, bool *plays, Reason *reason);
