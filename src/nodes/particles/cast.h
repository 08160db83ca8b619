// A model that spheres are born on, or gather into; particles/cast.glsl has the rule.
#pragma once

#include "nodes/parts/mesh_source.h"

// clang-format off
#define CAST_PARAMS                                                                                \
    MESH_SOURCE_PARAMS("model_", "none"),                                                          \
    {"model_size", PARAM_FLOAT, "1", 0.05f, 10, CURVE_LOG, "units", .flags = PARAM_FRAMES,         \
     .help = "Half of the model's longest side"},                                                  \
    {"model_headroom", PARAM_FLOAT, "1", 0.1f, 1, .unit = "sizes", .flags = PARAM_FRAMES,          \
     .help = "It shrinks until it reaches no higher than this"},                                   \
    {"model_position", PARAM_VEC3, "0 0 0", -5, 5, .unit = "units", .flags = PARAM_FRAMES,         \
     .help = "Of its middle"},                                                                     \
    {"model_rotation", PARAM_VEC3, "0 0 0", -180, 180, .unit = "degrees",                          \
     .flags = PARAM_FRAMES | PARAM_WRAPS, .help = "Its turn about each axis"},                     \
    {"model_births", PARAM_FLOAT, "1", .flags = PARAM_FRAMES,                                      \
     .help = "The share of all births that are on it"},                                            \
    {"model_gather", PARAM_FLOAT, "0", .flags = PARAM_FRAMES,                                      \
     .help = "From free spheres to spheres that form it"},                                         \
    {"model_pull", PARAM_FLOAT, "6", 0.5f, 20, CURVE_LOG, "1/s", .flags = PARAM_FRAMES,            \
     .help = "How fast they gather"},                                                              \
    {"model_loose", PARAM_FLOAT, "0", .flags = PARAM_FRAMES, .help = "The share that never do"},   \
    {"model_grain", PARAM_FLOAT, "1", 0.2f, 4, CURVE_LOG, "times", .flags = PARAM_FRAMES,          \
     .help = "The size of gathered spheres; at 1 they just cover it"}
// clang-format on

enum { CAST_POINTS = 1 << 18 }; // as in particles/cast.glsl

// Zero is no model, and holds nothing on the GPU.
typedef struct {
    GLuint points;
    float area;
    float top;    // of its box
    int revision; // 0 while there is no model
} Cast;

// The class's `prepare`.
void cast_prepare(SourceImage *image);
void cast_follow(Cast *cast, Node *node);
// Only while there is a model. It takes storage binding 3.
void cast_send(const Cast *cast, const Node *node, Pass pass, int sphere_count);
