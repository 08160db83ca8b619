#include "media/mesh.h"

#include <cglm/cglm.h>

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

void mesh_triangle_normal(const Mesh *mesh, int triangle, float normal[3]) {
    const uint32_t *corners = mesh->triangles[triangle];
    vec3 sides[2];
    for (int i = 0; i < 2; i++) {
        glm_vec3_sub(mesh->vertices[corners[i + 1]].position, mesh->vertices[corners[0]].position,
                     sides[i]);
    }
    glm_vec3_cross(sides[0], sides[1], normal);
}

// Each comparison is false for NaN.
static bool vertex_is_valid(MeshVertex vertex) {
    const float rounding = 1e-3f;
    bool ok = fabsf(glm_vec3_norm(vertex.normal) - 1) < rounding && isfinite(vertex.uv[0]) &&
              isfinite(vertex.uv[1]);
    for (int axis = 0; axis < 3; axis++) {
        ok &= fabsf(vertex.position[axis]) < 1 + rounding;
    }
    return ok;
}

bool mesh_is_valid(const Mesh *mesh) {
    bool ok = true;
    for (int i = 0; i < mesh->vertex_count; i++) {
        ok &= vertex_is_valid(mesh->vertices[i]);
    }
    for (int i = 0; i < 3 * mesh->triangle_count; i++) {
        ok &= mesh->triangles[i / 3][i % 3] < (uint32_t)mesh->vertex_count;
    }
    return ok;
}

void mesh_turn(Mesh *mesh, const float right[3], const float up[3]) {
    mat3 turn = {{right[0], right[1], right[2]}, {up[0], up[1], up[2]}};
    glm_vec3_cross(turn[0], turn[1], turn[2]);
    glm_mat3_transpose(turn);
    for (MeshVertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count;
         vertex++) {
        glm_mat3_mulv(turn, vertex->position, vertex->position);
        glm_mat3_mulv(turn, vertex->normal, vertex->normal);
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
