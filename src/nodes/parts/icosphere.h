// A unit sphere of 80 triangles: an icosahedron with each face cut in four.
#pragma once

#include <stdint.h>

enum { ICOSPHERE_VERTICES = 42, ICOSPHERE_INDICES = 80 * 3 };

typedef struct {
    float vertices[ICOSPHERE_VERTICES][3];
    uint16_t indices[ICOSPHERE_INDICES]; // anticlockwise from outside
    int vertex_count;
    int index_count;
} Icosphere;

Icosphere icosphere_build(void);
