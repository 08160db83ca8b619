// The mould's picture: its trail in colour, and its agents as points.
#pragma once

#include "nodes/node.h"

extern const ParamChoice MOULD_LOOKS[];
extern const ProgramSpec PAINT_PASSES[6];

#define PAINT_PROGRAMS ALL_OF(PAINT_PASSES)

// clang-format off
#define PAINT_PARAMS                                                                               \
    {"look", PARAM_CHOICE, "trail", .choices = MOULD_LOOKS,                                        \
     .help = "The veins that agents make, the agents as soft points, or both"},                    \
    {"points", PARAM_INT, "60000", 100, 4000000, CURVE_LOG, .help = "How many agents are shown"},  \
    {"point_size", PARAM_FLOAT, "0.35", 0.05f, 3, CURVE_LOG, "%", .help = "Their mean width"},     \
    {"exposure", PARAM_FLOAT, "1", 0.1f, 10, CURVE_LOG,                                            \
     .help = "Higher brings out the faint veins"},                                                 \
    {"shine", PARAM_FLOAT, "0.5", .help = "Lights the veins from one side, so that they stand out"},\
    {"growth", PARAM_FLOAT, "0", .help = "Tints the places that agents are moving into"},          \
    {"growth_color", PARAM_COLOR, "#20c8ff", .help = "The colour of that tint"},                   \
    {"edge_fade", PARAM_FLOAT, "0", 0, 50, .unit = "%",                                            \
     .flags = PARAM_FRAMES,                                                                        \
     .help = "Fades the mould out over this distance from the frame's edges"},                     \
    {"backdrop", PARAM_FLOAT, "1", .flags = PARAM_FRAMES,                                          \
     .help = "Opacity of the ground between the veins"}
// clang-format on

bool paint_shows_points(const Node *node);
// How many of each species are to be shown as points.
int paint_points_of_each(const Node *node);
void paint_mould(const Node *node, const NodeFrame *frame);
