// Lowers the quality in steps while frames are late, and raises it when there is room to spare.
#pragma once

#include <stdbool.h>

enum { MOST_QUALITY_STEPS = 8 };

typedef struct {
    double seconds; // since the frame before
    double busy;    // of those, spent on its work
    double budget;  // what a frame should take
} FrameCost;

// Zero is at full quality.
typedef struct {
    int steps;
    FrameCost sum; // of the frames in this spell, which lasts about a second
    FrameCost longest;
    int frames;
    int late_spells; // in a row, as are the easy ones
    int easy_spells;
    int spells_since_change;
    int setbacks; // each doubles the wait before the next rise
    bool last_rose;
} Governor;

// True if `steps` has changed.
bool governor_see(Governor *governor, FrameCost frame);
