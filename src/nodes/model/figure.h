// A mesh made ready for the model node to draw, away from the frame loop: its triangles and edges,
// both whole and sliced, and points on it.
#pragma once

#include "nodes/image_source.h"
#include "nodes/model/edges.h"
#include "nodes/model/slice.h"

enum { FIGURE_POINTS = 1 << 17, MOST_STROKES = 1 << 20, MOST_LEVELS = 3 };

typedef struct {
    MeshVertex own;
    Cell cell;
} FigureVertex;

// An edge, or with both ends alike a point. Its colour and cell are bytes of whole numbers.
typedef struct {
    float from[3];
    float color;
    float to[3];
    float cell;
} Stroke;

// The whole model, at one fineness.
typedef struct {
    int stride; // of the planes that it is sliced along
    int first_triangle;
    int triangle_count;
    int first_stroke;
    int stroke_counts[SHARPEST_CREASE + 1]; // of the edges that have at least each crease
} Level;

typedef struct {
    Level levels[MOST_LEVELS]; // the first is whole, and each is finer than the last
    int level_count;
    int point_count; // they are the first strokes
    float area;
    float top;                               // of its box
    float edge_lengths[SHARPEST_CREASE + 1]; // summed as `stroke_counts` are
    bool has_colors;
    bool is_flat; // as words and logos are
} FigureFacts;

typedef struct {
    FigureFacts facts;
    FigureVertex *vertices;
    int vertex_count;
    uint32_t (*triangles)[3];
    int triangle_count;
    Stroke *strokes;
    int stroke_count;
} Figure;

// Sets the image's `prepared` to a Figure of its mesh.
void figure_prepare(SourceImage *image);
