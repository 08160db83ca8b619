// Sorts moving points into a grid, so that a shader finds each one's neighbours through
// neighbours/visit.glsl. The sort is stable, and so a run repeats.
#pragma once

#include "nodes/node.h"

extern const ProgramSpec NEIGHBOUR_PASSES[4];

#define NEIGHBOUR_PROGRAMS ALL_OF(NEIGHBOUR_PASSES), ONE(PREFIX_SUM_PROGRAM)

typedef struct {
    int count;
    GLuint entries[2]; // a cell and a point's number each
    GLuint tallies;
    GLuint cell_starts;
    Texture places; // in sorted order, with the point's number as w
    Texture motions;
    float cells_a_unit[3];
} Neighbours;

typedef struct {
    GLuint places;      // a vec4 each, of which xyz counts
    GLuint motions;     // a vec4 each, which the grid only carries along
    float half_size[3]; // of a box round the origin; points outside it are found more slowly
    float reach;        // a typical search radius
} Crowd;

void neighbours_init(Neighbours *neighbours, Node *node, int count);
void neighbours_sort(Neighbours *neighbours, const Node *node, Crowd crowd);

// Takes images 0 and 1, and storage 0.
void neighbours_send(const Neighbours *neighbours, Pass pass);
