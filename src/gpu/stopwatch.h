// Times the GPU's work on a frame, without waiting for it.
#pragma once

#include "gpu/device.h"

enum { STOPWATCH_LAPS = 4 };

// Zero is ready.
typedef struct {
    GLuint queries[STOPWATCH_LAPS];
    unsigned begun;
    unsigned read;
    bool is_running;
    double seconds; // of the latest frame that the GPU has finished
} Stopwatch;

void stopwatch_free(Stopwatch *stopwatch);
void stopwatch_start(Stopwatch *stopwatch);
void stopwatch_stop(Stopwatch *stopwatch);
