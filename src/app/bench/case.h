// A benchmark case: the same work done myxo's way and by a plain baseline.
#pragma once

#include "gpu/program.h"
#include "gpu/scope.h"

typedef struct {
    const char *name;
    const char *summary;
    size_t state_size;
    int warming_steps;
    int timed_steps;
    // `state` starts as zero. `stop` runs whatever `start` gives.
    bool (*start)(void *state, Programs *programs, Problems *problems);
    void (*step)(void *state);
    void (*baseline_step)(void *state);
    void (*stop)(void *state);
} BenchCase;

extern const BenchCase PHYSARUM_4M_CASE;
