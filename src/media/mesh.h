// Models in memory.
#pragma once

#include "media/bitmap.h"

typedef struct {
    float position[3];
    float normal[3];  // of length 1
    float uv[2];      // in the mesh's texture, from 0 to 1
    uint8_t color[4]; // sRGB, which multiplies the texture
} MeshVertex;

// Y is up, the middle of its box is at 0, and that box's longest side is 2. Zero is empty.
typedef struct {
    MeshVertex *vertices;
    int vertex_count;
    uint32_t (*triangles)[3]; // anticlockwise from outside; a cloud of points has none
    int triangle_count;
    Bitmap texture; // may be empty; its alpha is straight, and cuts holes where it is under a half
} Mesh;

void mesh_free(Mesh *mesh);

// Gives its index. Both are for a mesh that only they have filled.
uint32_t mesh_add_vertex(Mesh *mesh, MeshVertex vertex);
void mesh_add_triangle(Mesh *mesh, uint32_t first, uint32_t second, uint32_t third);

// The least and the greatest corner of its box.
void mesh_measure(const Mesh *mesh, float box[2][3]);
// As long as twice its area.
void mesh_triangle_normal(const Mesh *mesh, int triangle, float normal[3]);
// True if its numbers are finite, its indices are in range, and it lies in its box.
bool mesh_is_valid(const Mesh *mesh);

// So that these directions become x and y. They are of length 1, and at right angles.
void mesh_turn(Mesh *mesh, const float right[3], const float up[3]);
// Moves and scales it into its box. False if it has no size.
bool mesh_fit(Mesh *mesh);
