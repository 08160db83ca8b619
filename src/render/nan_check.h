// Watches the simulations for NaN, which never heals by itself, and starts those that have it over.
#pragma once

#include "gpu/readback.h"
#include "render/instances.h"

enum { MOST_WATCHED = 256 };

typedef struct {
    const Program *program;
    Scope scope;
    GLuint findings;
    Readback readback;
    uint32_t ids[MOST_WATCHED];
    int count;
} NanCheck;

extern const NodeClass NAN_CHECK_SHADERS;

// False if the GPU cannot hold it; call `nan_check_free` whatever it gives.
bool nan_check_init(NanCheck *nan_check, const Program *const *programs);
void nan_check_free(NanCheck *nan_check);

// Call once a tick.
void nan_check_watch(NanCheck *nan_check, Instances *instances);
