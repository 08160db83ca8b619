// The aquarium's terrain: a field that is about the distance into the rock, and its mesh.
// shaders/aquarium/reef.glsl reads it.
#pragma once

#include "nodes/aquarium/painter.h"
#include "nodes/parts/isosurface.h"

extern const ProgramSpec REEF_PASSES[6];

#define REEF_PROGRAMS ALL_OF(REEF_PASSES), ISOSURFACE_PROGRAMS

enum { MOST_ANEMONES = 8 };

// clang-format off
#define REEF_PARAMS                                                                                \
    {"terrain", PARAM_BOOL, "on", .help = "Rock, sand, coral and anemones"},                       \
    {"reef", PARAM_FLOAT, "0", -2, 3, .unit = "units",                                             \
     .help = "The threshold: swells the rock, from none at all to a full tank"},                   \
    {"reef_seed", PARAM_INT, "2", 0, 999, .help = "Another number, another reef"},                 \
    {"reef_size", PARAM_FLOAT, "1.7", 0.6f, 5, CURVE_LOG, "units", .help = "Of its outcrops"},     \
    {"reef_height", PARAM_FLOAT, "1.3", 0.2f, 4, CURVE_LOG, "units", .help = "Of its outcrops"},   \
    {"caves", PARAM_FLOAT, "0.5", .help = "The width of the tunnels through them"},                \
    {"arches", PARAM_FLOAT, "0.5", .help = "The thickness of the arches between them"},            \
    {"lumps", PARAM_FLOAT, "0.6", .help = "Heads of coral on the rock"},                           \
    {"coral", PARAM_FLOAT, "0.6", .help = "How much branching coral and weed grows"},              \
    {"sway", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE, .help = "How far they and the anemones sway"},  \
    {"sand_color", PARAM_COLOR, "#d8c8a0", .help = "Of the floor"},                                \
    {"anemones", PARAM_INT, "4", 0, MOST_ANEMONES, .help = "Homes for the clownfish"},             \
    {"shelter", PARAM_FLOAT, "0.8", 0, 3, .unit = "units",                                         \
     .help = "No predator comes this near to an anemone"}
// clang-format on

typedef struct {
    Volume shape;    // the field before its threshold, which is dear to make
    Volume light;    // how much of the sun, and of the open water, each place sees
    Volume grain;    // a tile of fine noise
    Texture heights; // of the highest rock
    Isosurface surface;
    uint32_t shaped_for; // hashes of the values that they were made from
    uint32_t filled_for;
    uint32_t meshed_for;
} Reef;

void reef_init(Reef *reef, Node *node);
void reef_start(Reef *reef, const Node *node);

// Both do nothing unless a parameter has changed. The fish need only the first.
void reef_update_field(Reef *reef, const Node *node);
void reef_update_mesh(Reef *reef, const Node *node);

// Takes samplers 0 to 3.
void reef_bind(const Reef *reef);

void reef_draw(const Reef *reef, Painter painter);
