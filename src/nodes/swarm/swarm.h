// The state of the swarm node, which its tests and benchmark read.
#pragma once

#include "nodes/parts/burst.h"
#include "nodes/parts/neighbours.h"
#include "nodes/parts/viewport.h"
#include "nodes/swarm/genes.h"
#include "nodes/swarm/metaballs.h"

extern const NodeClass SWARM_NODE;

typedef struct {
    int count;
    GLuint places;      // a vec4 each: position, and the share of its radius that it attends to
    GLuint motions;     // a vec4 each: velocity, and its number of neighbours
    GLuint last_places; // before the last step
    GLuint calmed;      // a vec4 each: the position without its jitter
    GLuint frame;       // one vec4: the centre and size of the swarm, as the camera follows them
    float steps_owed;
    double wobble_phase; // 0..1
    Genes genes;
    Neighbours neighbours;

    Spheres spheres; // the particles as drawn: calmed, and moved and scaled into the frame
    Metaballs metaballs;
    Viewport viewport;
    Burst burst;
    Camera camera;
    Palette palette;
} Swarm;

// Hands a pass what swarm/particle.glsl declares.
void swarm_send(const Swarm *swarm, Pass pass);
