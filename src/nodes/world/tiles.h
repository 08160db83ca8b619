// Runs a pass only on the tiles of the frame in which something stands, or near which it does.
// A lone subject leaves most of a frame empty.
#pragma once

#include "nodes/world/moments.h"

extern const ProgramSpec TILES_PROGRAM;

typedef enum { TILES_COVERED, TILES_NEAR } TileChoice;

typedef struct {
    Texture map; // a texel a tile, with a channel for each choice
    int side;    // in pixels
    Size frame;
} Tiles;

void tiles_init(Tiles *tiles, Node *node, const Moments *survey);
// `survey` is of the camera's depths, and not yet blurred.
void tiles_find(const Tiles *tiles, const Node *node, const Moments *survey);
// For a pass whose vertex shader is world/tiles.vert.
void tiles_cover(const Tiles *tiles, TileChoice choice, Pass pass, const Texture *target);
