// A cube of masses and springs round the model, whose vertices ride on it. docs/models.md has the
// rule.
#pragma once

#include "nodes/node.h"

extern const ProgramSpec JELLY_PASSES[2];

// clang-format off
#define JELLY_PARAMS                                                                               \
    {"jelly", PARAM_FLOAT, "0", 0, 2, .help = "How far it gives to a punch; 0 is rigid"},          \
    {"jelly_speed", PARAM_FLOAT, "2", 0.3f, 6, CURVE_LOG, "sizes/s",                               \
     .help = "Of the waves that run through it"},                                                  \
    {"jelly_wobble", PARAM_FLOAT, "1.5", 0.5f, 6, CURVE_LOG, "Hz",                                 \
     .help = "How fast the whole of it swings back to its place"},                                 \
    {"jelly_settle", PARAM_FLOAT, "1.5", 0.1f, 10, CURVE_LOG, "s",                                 \
     .help = "Until a wobble has a tenth of its size"},                                            \
    {"punch", PARAM_TRIGGER, .help = "Hit the jelly"},                                             \
    {"punch_position", PARAM_VEC2, "0 0", -1, 1, .help = "Where on its front; 1 is the model's edge"}, \
    {"punch_scatter", PARAM_FLOAT, "0.5", .help = "How far each punch strays from there"},         \
    {"punch_size", PARAM_FLOAT, "0.4", 0.15f, 2, CURVE_LOG, "sizes", .help = "The fist's radius"}, \
    {"punch_squash", PARAM_FLOAT, "0.3", .help = "0 dents it, and 1 squashes the whole of it"}
// clang-format on

// As in model/lattice.glsl.
enum { JELLY_SIDE = 20, JELLY_MASSES = JELLY_SIDE * JELLY_SIDE * JELLY_SIDE };

// As model/lattice.glsl has it. The fourth parts are spare.
typedef struct {
    float offset[4]; // from its place at rest
    float velocity[4];
    float offset_before[4]; // one step ago
} JellyMass;

typedef struct {
    GLuint masses[2]; // the first is the newest between steps
    Volume shown;
    bool is_awake;
    float fist[2]; // where the last punch fell
} Jelly;

void jelly_init(Jelly *jelly, Node *node);
void jelly_start(Jelly *jelly, const Jelly *earlier);
void jelly_step(Jelly *jelly, const Node *node);
// Before the passes that draw.
void jelly_show(const Jelly *jelly, const Node *node, const NodeFrame *frame);
// Takes sampler 2.
void jelly_send(const Jelly *jelly, const Node *node, Pass pass);
