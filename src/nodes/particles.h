// The state of the particles node, which its tests read back.
#pragma once

#include "nodes/spheres.h"

typedef struct {
    Spheres spheres; // the palette place of each is its remaining life
    Camera camera;
    Palette palette;
    double spin_turns; // both phases run 0..1
    double noise_phase;
    float burst;
    float swell; // follows `burst`: 0.2 is a fifth larger
    float swell_before;
    float emitter[4][4]; // its transform at the last tick
} Particles;
