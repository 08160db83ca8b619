// Watches the simulations for NaN, which never heals by itself, and has the troupe start those
// over.
#pragma once

#include "gpu/readback.h"
#include "render/troupe.h"

enum { MOST_WATCHED = 256 };

typedef struct {
    const Program *program;
    Scope scope;
    GLuint findings;
    Readback readback;
    uint32_t ids[MOST_WATCHED];
    int count;
} Sentinel;

extern const NodeClass SENTINEL_SHADERS;

// False if the GPU cannot hold it; call `sentinel_free` whatever it gives.
bool sentinel_init(Sentinel *sentinel, const Program *const *programs);
void sentinel_free(Sentinel *sentinel);

// Call once a tick.
void sentinel_watch(Sentinel *sentinel, Troupe *troupe);
