#include "live/frame_clock.h"

// Down to 15 frames a second the simulations keep their speed; below that they slow.
enum { MOST_TICKS_A_FRAME = 4 };
// A frame that begins late by less than this share of a refresh can still make its own.
static const double FORGIVEN = 0.75;
// The share of its error that the time makes up in a frame; 60 Hz may really be 59.94.
static const double CORRECTION = 0.05;
// A display's rate is known to the nearest hertz.
static const double ROUNDING_HERTZ = 0.5;

FrameClock frame_clock_start(double now, int hertz) {
    return (FrameClock){{.most_ticks = MOST_TICKS_A_FRAME}, hertz, now - 1.0 / hertz, now};
}

void frame_clock_begin_frame(FrameClock *clock, double now, int hertz, FrameInput *input) {
    if (hertz != clock->hertz) { // so that at 60 Hz, frames fall on the ticks again
        clock->hertz = hertz;
        clock->pacer.owed = 0;
    }
    double refreshes = fmax(floor((now - clock->time) * hertz + 1 - FORGIVEN), 1);
    clock->time += refreshes / hertz;
    clock->time += CORRECTION * (now - clock->time);
    input->time = clock->time;
    input->ticks = pacer_advance(&clock->pacer, refreshes / hertz);
    input->ticks_behind = pacer_ticks_behind(&clock->pacer);
}

// A driver may claim vsync and not give it, so there is always a limit. One that is a little
// faster than the display never makes a frame late.
double frame_clock_next_due(FrameClock *clock, double now, bool is_in_step) {
    clock->due = fmax(clock->due + 1 / (clock->hertz + (is_in_step ? ROUNDING_HERTZ : 0)), now);
    return clock->due;
}
