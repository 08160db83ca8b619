// The state of the aquarium node, which its tests and benchmark read.
#pragma once

#include "nodes/aquarium/fish.h"
#include "nodes/aquarium/plants.h"
#include "nodes/aquarium/reef.h"
#include "nodes/aquarium/water.h"
#include "nodes/parts/burst.h"
#include "nodes/parts/camera.h"
#include "nodes/parts/palette.h"
#include "nodes/parts/viewport.h"
#include "nodes/parts/wash.h"

extern const NodeClass AQUARIUM_NODE;

// The shared camera, after the GPU has moved it with its subject and lifted it over the rock. As in
// aquarium/lens.glsl.
typedef struct {
    float view[4][4];
    float eye[4];
    float shift[3];  // of the camera and its target
    float lift;      // of the camera alone
    float before[4]; // both, a step ago
} Lens;

typedef struct {
    Reef reef;
    Plants plants;
    Boids boids;
    Fish fish;
    Water water;
    GLuint lens;
    double drift_phase; // 0..1
    Viewport viewport;
    Burst burst;
    Camera camera;
    Palette palette;
    Wash wash;
} Aquarium;
