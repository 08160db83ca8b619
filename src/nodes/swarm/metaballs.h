// Draws a cloud of spheres as one wet, translucent skin. The spheres are counted into a volume,
// which is blurred, and the skin is where that density crosses a threshold.
#pragma once

#include "nodes/parts/isosurface.h"
#include "nodes/parts/spheres.h"

extern const ProgramSpec METABALL_PASSES[7];

#define METABALL_PROGRAMS ALL_OF(METABALL_PASSES), ISOSURFACE_PROGRAMS

// clang-format off
#define METABALL_PARAMS                                                                            \
    {"blob", PARAM_FLOAT, "0.04", 0.015f, 0.3f, CURVE_LOG, "units",                                \
     .help = "How widely each particle spreads: lumpy, or smooth"},                                \
    {"threshold", PARAM_FLOAT, "1", 0.02f, 50, CURVE_LOG, "x",                                     \
     .help = "The density at the skin, against an even spread; lower is plumper"},                 \
    {"clarity", PARAM_FLOAT, "0.85", .help = "0 is solid flesh; 1 is jelly that shows its organs"}, \
    {"depth", PARAM_FLOAT, "0.4", 0.05f, 3, CURVE_LOG, "units",                                    \
     .help = "How far into the jelly the eye sees"},                                               \
    {"glow", PARAM_FLOAT, "1", 0, 8, CURVE_SQUARE, .help = "The organs' own light"},               \
    {"rim", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE, .help = "Light along the skin's edges"},         \
    {"wrinkle", PARAM_FLOAT, "0.5", 0, 2, .help = "Fine ripples that break up the highlights"},    \
    {"occlusion", PARAM_FLOAT, "0.7", .help = "Soft shadow in the folds"}
// clang-format on

typedef struct {
    Volume tallies; // two texels a voxel: the weight in it, and that times the palette place
    Isosurface surface;
} Metaballs;

typedef struct {
    const Spheres *spheres;
    float usual_radius; // a sphere weighs by its volume against this one's
    float scale;        // of the whole cloud, which at 1 lies within about 1.5 of the origin
} Blobs;

void metaballs_init(Metaballs *metaballs, Node *node);
void metaballs_build(const Metaballs *metaballs, const Node *node, const NodeFrame *frame,
                     Blobs blobs);
// Both into the bound target.
void metaballs_draw(const Metaballs *metaballs, const Node *node, const NodeFrame *frame,
                    Blobs blobs, Shot shot, const Palette *palette);
void metaballs_cast_shadow(const Metaballs *metaballs, const Node *node, const NodeFrame *frame,
                           Blobs blobs);
