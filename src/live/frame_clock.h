// The time and the ticks of each live frame. A display shows frames at whole refreshes, whenever
// they were begun, so motion is only steady if frames count refreshes and not the clock's jitter.
#pragma once

#include "engine/pacer.h"
#include "show/frame_input.h"

// All times are on the show's clock.
typedef struct {
    Pacer pacer;
    int hertz;
    double time; // of the latest frame
    double due;  // when that one was to begin
} FrameClock;

FrameClock frame_clock_start(double now, int hertz);

// Fills in the input's time, ticks and ticks_behind.
void frame_clock_begin_frame(FrameClock *clock, double now, int hertz, FrameInput *input);

// When the next frame should begin. `is_in_step` if the display's vsync has just been waited for.
double frame_clock_next_due(FrameClock *clock, double now, bool is_in_step);
