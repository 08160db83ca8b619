// An output's mesh and polygon. Each is a text of points, "x y, x y", so that it is one parameter.
#pragma once

#include "base/problems.h"

enum { MOST_MESH_SIDE = 9, MOST_POLYGON_POINTS = 32 };

// Where the points of an even grid over the picture land. Zero is no mesh.
typedef struct {
    int columns;
    int rows;
    float points[MOST_MESH_SIDE][MOST_MESH_SIDE][2]; // the bottom row first
} WarpMesh;

typedef struct {
    int count;
    float points[MOST_POLYGON_POINTS][2];
} MaskPolygon;

// The text has the top row first and ";" between rows, or is a size such as "5x3" for an even grid.
bool mesh_parse(const char *text, WarpMesh *mesh, Reason *reason);
bool polygon_parse(const char *text, MaskPolygon *polygon, Reason *reason);

bool polygon_holds(const MaskPolygon *polygon, const float point[2]);

// The first corner at which a shape of four, given anticlockwise, is not convex; else -1.
int quad_find_fold(const float *const corners[4], float least_turn);

// Twice the area of the triangle; above 0 if it runs anticlockwise.
float triangle_turn(const float *from, const float *via, const float *to);
