// Cuts triangles and edges along three slanting families of planes. The pieces are small enough to
// bend, and shards that are made of whole cells have clean sides. model/shards.glsl has the planes
// too.
#pragma once

#include "media/mesh.h"

enum { CELLS_A_SIDE = 64 };

// Between which planes of each family something lies.
typedef struct {
    uint8_t slab[3];
} Cell;

// A triangle gains at most one corner from each of its cell's six sides.
enum { MOST_CORNERS = 9 };

// A convex polygon, or with two corners an edge.
typedef struct {
    MeshVertex corners[MOST_CORNERS];
    int corner_count;
    Cell cell;
} Piece;

typedef struct {
    int stride; // it cuts along every this many planes
    void (*take)(void *context, const Piece *piece);
    void *context;
} Slicer;

Cell cell_at(const float position[3]);
bool cells_are_one(Cell first, Cell second, int stride);

void slice(const Slicer *slicer, const Piece *whole);
