// Lowers the quality in steps while frames are late, and raises it when there is room to spare.
#pragma once

#include <stdbool.h>

typedef struct {
    double seconds; // since the frame before
    double busy;    // the GPU's own time on a frame, which does not count waiting for vsync
    double budget;  // what a frame should take
} FrameCost;

// The frames of about a second.
typedef struct {
    int frames;
    double seconds;
    FrameCost longest;
    int heavy;         // frames whose work nearly filled the budget
    double heavy_work; // their sum, in budgets
    int tight;         // frames that would be near it after a step up
} Spell;

typedef struct {
    int steps;
    int most_steps;
    Spell spell;
    int late_spells; // in a row, as are the easy ones
    int easy_spells;
    int spells_since_change;
    int setbacks; // each doubles the wait before the next rise
    bool last_rose;
} Governor;

// From `steps` down, it can rise to full quality, and go a fixed number of steps lower.
Governor governor_start(int steps);

// What a frame should take on a display of this rate.
double governor_budget(int hertz, bool is_software);

// True if `steps` has changed.
bool governor_see(Governor *governor, FrameCost frame);

// True while the quality is below the one that it started with.
bool governor_holds_down(const Governor *governor);
