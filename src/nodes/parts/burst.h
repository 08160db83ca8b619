// The swell with which a 3D node answers its `burst` trigger.
#pragma once

#include "nodes/node.h"

// clang-format off
#define BURST_PARAMS(initial_force)                                                                \
    {"burst", PARAM_TRIGGER, .help = "Swell it all; it springs back"},                             \
    {"burst_force", PARAM_FLOAT, initial_force, 0, 200, CURVE_SQUARE, "%",                         \
     .flags = PARAM_FRAMES, .help = "How far a burst swells it"}
// clang-format on

typedef struct {
    float push;
    float swell; // follows `push`: 0.2 is a fifth larger
    float swell_before;
} Burst;

void burst_step(Burst *burst, const Node *node);
// The swell to draw.
float burst_swell(const Burst *burst, const Node *node, const NodeFrame *frame);
// How much larger that is than what the last step made: -0.1 is a tenth smaller.
float burst_growth(const Burst *burst, const Node *node, const NodeFrame *frame);
