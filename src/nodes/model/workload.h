// What one frame draws of a figure: a bounded number of triangles, whatever the knobs ask.
#pragma once

#include "nodes/model/figure.h"
#include "nodes/node.h"

enum { STYLE_SOLID, STYLE_WIRE, STYLE_POINTS };

enum { MOST_DRAWN_TRIANGLES = 2000000 };

// Its counts are of one copy.
typedef struct {
    const Level *level;
    int face_count;
    int first_stroke;
    int stroke_count;
    float stroke_room; // from each to the next, on a model of size 1
    Extent copies;
} Workload;

// It will be drawn `shots` times. Only a model that is bent needs to be sliced.
Workload workload_of(const FigureFacts *facts, const Node *node, int shots, bool is_bent);
