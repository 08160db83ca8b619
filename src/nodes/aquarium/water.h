// The aquarium's water: caustics, haze, shafts of light and specks. shaders/aquarium/water.glsl
// lights and veils everything else with it.
#pragma once

#include "nodes/aquarium/painter.h"

extern const ProgramSpec WATER_PASSES[4];

#define WATER_PROGRAMS ALL_OF(WATER_PASSES)

// clang-format off
#define WATER_PARAMS                                                                               \
    {"water", PARAM_BOOL, "on", .help = "Off, the rest is drawn on nothing, to lie over a layer"}, \
    {"water_color", PARAM_COLOR, "#0a64a8", .help = "Of open water; other colours fade sooner"},   \
    {"murk", PARAM_FLOAT, "0.13", 0.02f, 1, CURVE_LOG, "1/unit",                                   \
     .help = "How quickly distance and depth absorb colour"},                                      \
    {"sunlight", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE, .help = "The light from above"},            \
    {"caustics", PARAM_FLOAT, "1", 0, 3, .help = "The net of light that the waves cast"},          \
    {"caustic_size", PARAM_FLOAT, "0.45", 0.1f, 2, CURVE_LOG, "units", .help = "Of its meshes"},   \
    {"rainbow", PARAM_FLOAT, "0.4", .help = "Parts the colours at its edges"},                     \
    {"ripple", PARAM_FLOAT, "1", 0, 8, CURVE_SQUARE, "x", .help = "How fast the water moves"},     \
    {"shafts", PARAM_FLOAT, "1", 0, 8, CURVE_SQUARE, .help = "Rays of light"},                     \
    {"specks", PARAM_FLOAT, "0.5", .help = "How many motes drift past"},                           \
    {"glow", PARAM_FLOAT, "0", 0, 8, CURVE_SQUARE, .help = "The light that living things make"}
// clang-format on

typedef struct {
    Texture caustics; // a tile: the net, and the slow swell that makes the shafts
    Texture haze;     // the open water behind each pixel, at a low resolution
    double phase;     // 0..1; everything in the water loops with it
} Water;

void water_init(Water *water, Node *node);
void water_start(Water *water, const Water *earlier);
void water_step(Water *water, const Node *node);

// Takes samplers 4 and 5.
void water_send(const Water *water, const Node *node, const NodeFrame *frame, Pass pass);

// Before the viewport begins.
void water_prepare(const Water *water, Painter painter);
// After all that is solid.
void water_draw(Painter painter, const float food[4]);
