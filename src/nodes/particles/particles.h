// The state of the particles node, which its tests read back.
#pragma once

#include "nodes/particles/cast.h"
#include "nodes/particles/emitters.h"
#include "nodes/parts/burst.h"
#include "nodes/parts/nursery.h"
#include "nodes/parts/spheres.h"
#include "nodes/parts/viewport.h"

extern const NodeClass PARTICLES_NODE;

typedef struct {
    Spheres spheres; // the palette place of each is its remaining life
    Viewport viewport;
    Camera camera;
    Palette palette;
    Emitters emitters;
    Nursery nursery;
    Cast cast;
    double noise_phase; // 0..1
    Burst burst;
} Particles;
