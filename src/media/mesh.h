// Models in memory.
#pragma once

#include "media/bitmap.h"

typedef struct {
    float position[3];
    float normal[3];  // of length 1
    float uv[2];      // in the mesh's texture
    uint8_t color[4]; // sRGB, which multiplies the texture
} MeshVertex;

// Y is up, the middle of its box is at 0, and that box's longest side is 2. Zero is empty.
typedef struct {
    MeshVertex *vertices;
    int vertex_count;
    uint32_t (*triangles)[3]; // anticlockwise from outside; a cloud of points has none
    int triangle_count;
    Bitmap texture; // may be empty
} Mesh;

void mesh_free(Mesh *mesh);
