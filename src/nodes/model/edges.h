// The edges of a mesh, each once, and how sharply it folds at each.
#pragma once

#include "media/mesh.h"

enum { SHARPEST_CREASE = 90 };

typedef struct {
    uint32_t ends[2];
    int crease; // whole degrees; a border, and anything sharper, has SHARPEST_CREASE
} Edge;

// Sharpest first. The caller frees them.
Edge *edges_of(const Mesh *mesh, int *count);
