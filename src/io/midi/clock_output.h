// Sends MIDI clock to one device, which may come and go. It has a thread and ports of its own, so
// neither a late frame nor a controller's traffic holds a pulse back.
#pragma once

#include "show/beat_line.h"

typedef struct ClockOutput ClockOutput;

ClockOutput *clock_output_create(void);
// First stops the receiver.
void clock_output_destroy(ClockOutput *output);

// For every frame. `device` is the start of a name, or "" for none. The clock's time is
// `clock_seconds`'s.
void clock_output_follow(ClockOutput *output, const char *device, BeatLine clock);
