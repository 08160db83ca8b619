// The state of the particles node, which its tests read back.
#pragma once

#include "nodes/parts/burst.h"
#include "nodes/parts/spheres.h"
#include "nodes/parts/viewport.h"

typedef struct {
    Spheres spheres; // the palette place of each is its remaining life
    Viewport viewport;
    Camera camera;
    Palette palette;
    double spin_turns; // both phases run 0..1
    double noise_phase;
    Burst burst;
    float emitter[4][4]; // its transform at the last tick
} Particles;
