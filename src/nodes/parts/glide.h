// Times the glide from one palette to the next.
#pragma once

#include <stdint.h>

#include "param/param.h"

// Zero has no palette yet.
typedef struct {
    bool has_started;
    uint32_t chosen; // a hash of the value
    int ticks_left;
} PaletteGlide;

// Once a tick: the share of the way to `chosen` to go now. It is 1 at first, and 0 at rest.
float palette_glide_share(PaletteGlide *glide, const ParamValue *chosen);
