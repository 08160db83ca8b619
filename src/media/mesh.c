#include "media/mesh.h"

#include <math.h>

#include "base/memory.h"

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->triangles);
    free(mesh->texture.pixels);
    *mesh = (Mesh){0};
}

uint32_t mesh_add_vertex(Mesh *mesh, MeshVertex vertex) {
    *ARRAY_APPEND(mesh->vertices, mesh->vertex_count) = vertex;
    return (uint32_t)mesh->vertex_count - 1;
}

void mesh_add_triangle(Mesh *mesh, uint32_t first, uint32_t second, uint32_t third) {
    uint32_t *corners = *ARRAY_APPEND(mesh->triangles, mesh->triangle_count);
    corners[0] = first;
    corners[1] = second;
    corners[2] = third;
}

void mesh_measure(const Mesh *mesh, float box[2][3]) {
    for (int axis = 0; axis < 3; axis++) {
        box[0][axis] = INFINITY;
        box[1][axis] = -INFINITY;
        for (int i = 0; i < mesh->vertex_count; i++) {
            box[0][axis] = fminf(box[0][axis], mesh->vertices[i].position[axis]);
            box[1][axis] = fmaxf(box[1][axis], mesh->vertices[i].position[axis]);
        }
    }
}

bool mesh_fit(Mesh *mesh) {
    float box[2][3];
    mesh_measure(mesh, box);
    double longest = 0; // a float could overflow
    for (int axis = 0; axis < 3; axis++) {
        longest = fmax(longest, (double)box[1][axis] - box[0][axis]);
    }
    for (int i = 0; longest > 0 && i < mesh->vertex_count; i++) {
        float *position = mesh->vertices[i].position;
        for (int axis = 0; axis < 3; axis++) {
            position[axis] =
                (float)((2.0 * position[axis] - box[0][axis] - box[1][axis]) / longest);
        }
    }
    return longest > 0;
}
