// A model of the bytes that a command moves to and from the GPU's memory. Each resource counts
// once, as if a cache served every further read within the command and kept nothing for the next.
// These ask the driver and wait for it, so they are only for a profile.
#pragma once

#include "gpu/access.h"

typedef struct {
    double read;
    double written;
} Traffic;

Traffic traffic_of_transfer(Access from, Access to);
Traffic traffic_of_dispatch(const Accesses *accesses, double invocations);
// Of the bound target. `buffers` is as glClear takes them.
Traffic traffic_of_clear(GLbitfield buffers);

// A draw goes between the two, which count its vertices and fragments.
typedef struct {
    GLuint queries[2];
} DrawCount;

DrawCount traffic_begin_draw(void);
Traffic traffic_end_draw(DrawCount count, const Accesses *accesses);
