// Decides how many 60 Hz ticks each frame runs, so that simulations keep their speed at any frame
// rate.
#pragma once

// Zero, with `most_ticks` set, is ready.
typedef struct {
    int most_ticks; // a frame; time beyond that is dropped, so a slow machine cannot fall ever
                    // further behind
    double owed;    // ticks; below 0 when the simulation is ahead of the frame
} Pacer;

// Gives the ticks of a frame that comes this long after the last.
int pacer_advance(Pacer *pacer, double seconds);

// How far the moment to be drawn lies before the last tick: 0..1.
float pacer_ticks_behind(const Pacer *pacer);
