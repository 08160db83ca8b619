// The time that a scene's LFOs keep. It is the beat's, less what a slow or frozen deck has held
// back, so that a camera which an LFO turns slows with the rest of the picture.
#pragma once

#include "scene/source.h"

// Zero is ready.
typedef struct {
    double beat;
    double loud_beat; // as Signals has it
    double beats_held;
    double loud_beats_held;
    bool has_started;
} LfoClock;

void lfo_clock_tick(LfoClock *clock, const Signals *signals, float speed);
