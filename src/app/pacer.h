// Decides how many 60 Hz ticks each frame runs, so that simulations keep their speed on any
// display.
#pragma once

// Zero, with `most_ticks` set, starts at time 0.
typedef struct {
    int most_ticks; // a frame; time beyond that is dropped, so a slow machine cannot fall ever
                    // further behind
    double time;
    double owed; // ticks; below 0 when the simulation is ahead of the clock
} Pacer;

int pacer_advance(Pacer *pacer, double time);

// How far the moment to be drawn lies before the last tick: 0..1.
float pacer_ticks_behind(const Pacer *pacer);
