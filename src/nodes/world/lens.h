// What a world's lens does to its lit picture: depth of field, and clean edges.
#pragma once

#include "nodes/world/tiles.h"

extern const ProgramSpec LENS_PASSES[4];

#define LENS_PROGRAMS ALL_OF(LENS_PASSES)

// clang-format off
#define LENS_PARAMS                                                                                \
    {"blur", PARAM_FLOAT, "0.3", .flags = PARAM_FRAMES,                                            \
     .help = "Depth of field: how soon things go out of focus; 0 is off"},                         \
    {"focus", PARAM_FLOAT, "0.9", 0.2f, 5, CURVE_LOG, "times", .flags = PARAM_FRAMES,              \
     .help = "The distance that is sharp, against that of the camera's target"},                   \
    {"clean_edges", PARAM_BOOL, "on", .flags = PARAM_FRAMES, .help = "Smooths jagged outlines"}
// clang-format on

typedef struct {
    Texture sharp;   // a copy of the lit picture
    Texture small;   // that at a half or less, with how blurred each texel should be
    Texture blurred; // its framebuffer draws into `share` too
    Texture share;   // of the blurred picture that is seen
} WorldLens;

typedef struct {
    const Texture *picture; // which it changes
    const Texture *depth;
    const Tiles *tiles;
    const View *view;
    float target_distance;
    bool blurs;
} LitPicture;

void lens_init(WorldLens *lens, Node *node);
void lens_start(const WorldLens *lens);
void lens_draw(const WorldLens *lens, const Node *node, LitPicture lit);
