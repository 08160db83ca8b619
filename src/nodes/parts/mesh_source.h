// Gives a node a mesh: a model's file, a built-in shape, or words or a logo made solid. The node
// lists these rows, and has MESH_SOURCE as its `source`.
#pragma once

#include "nodes/node.h"
#include "nodes/parts/mesh_shapes.h"
#include "nodes/text/typeset.h"

extern const ParamChoice MESH_SHOWS[];
extern const ParamChoice MESH_UPS[];
extern const ImageSource MESH_SOURCE;

// `prefix` starts each name, and `shape` is that row's default. With "none", the source is off
// until a row asks for something.
// clang-format off
#define MESH_SOURCE_PARAMS(prefix, shape)                                                          \
    {prefix "file", PARAM_FILE, "", .flags = PARAM_LOADS | PARAM_OPTIONAL,                         \
     .file_type = FILE_TYPE_MODEL,                                                                 \
     .help = "A glTF, OBJ, PLY or STL model, or a logo's picture to make solid"},                  \
    {prefix "shape", PARAM_CHOICE, shape, .choices = MESH_SHAPES,                                  \
     .flags = PARAM_LOADS | PARAM_FRAMES, .help = "The model, if there is no file and no text"},   \
    {prefix "text", PARAM_TEXT, "", .flags = PARAM_LOADS,                                          \
     .help = "Words to make solid, if there is no file"},                                          \
    {prefix "font", PARAM_FILE, DEFAULT_FONT, .flags = PARAM_LOADS | PARAM_OPTIONAL,               \
     .file_type = FILE_TYPE_FONT, .help = "An installed family and style, or a .ttf or .otf file"},\
    {prefix "shows", PARAM_CHOICE, "own", .choices = MESH_SHOWS,                                   \
     .flags = PARAM_LOADS | PARAM_FRAMES,                                                          \
     .help = "Its own model, or the brand's name or logo made solid"},                             \
    {prefix "depth", PARAM_FLOAT, "25", 2, 200, CURVE_LOG, "%",                                    \
     .flags = PARAM_LOADS | PARAM_STEADY | PARAM_JUMPS | PARAM_FRAMES,                             \
     .help = "Of words or a logo, against the height of a line or the logo's shorter side"},       \
    {prefix "bevel", PARAM_FLOAT, "1.5", 0, 5, .unit = "%",                                        \
     .flags = PARAM_LOADS | PARAM_STEADY | PARAM_JUMPS | PARAM_FRAMES,                             \
     .help = "Of their edges, against the same"},                                                  \
    {prefix "up", PARAM_CHOICE, "auto", .choices = MESH_UPS, .flags = PARAM_LOADS | PARAM_FRAMES,  \
     .help = "The axis that points up in the model's file"}
// clang-format on

// For `follow` or `step`. NULL while there is nothing to show. It is another mesh whenever
// `node->image->revision` has changed, and is borrowed for this tick.
static inline const Mesh *node_mesh(const Node *node) {
    return node->image && node->image->mesh.vertex_count > 0 ? &node->image->mesh : NULL;
}

// What keeps a mesh whose box has this `top` under `headroom`, so that one scene suits both a long
// name and a square logo.
static inline float mesh_shrinkage(float top, float headroom) {
    return top > headroom ? headroom / top : 1;
}
