#include "media/mesh_weld.h"

#include <cglm/cglm.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

// Corners in one place are compared in pairs, so a crowd of them is taken in parts.
enum { MOST_AT_ONCE = 64 };

typedef struct {
    vec3 position;
    int triangle;
    int which;
} Corner;

static int compare_corners(const void *first_corner, const void *second_corner) {
    const Corner *first = first_corner;
    const Corner *second = second_corner;
    for (int axis = 0; axis < 3; axis++) {
        if (first->position[axis] != second->position[axis]) {
            return first->position[axis] < second->position[axis] ? -1 : 1;
        }
    }
    return first->triangle - second->triangle;
}

static void drop_collapsed(Mesh *mesh) {
    int kept = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        bool is_collapsed = false;
        for (int side = 0; side < 3; side++) {
            is_collapsed |=
                glm_vec3_eqv(mesh->vertices[mesh->triangles[i][side]].position,
                             mesh->vertices[mesh->triangles[i][(side + 1) % 3]].position);
        }
        memmove(mesh->triangles[kept], mesh->triangles[i], sizeof *mesh->triangles);
        kept += !is_collapsed;
    }
    mesh->triangle_count = kept;
}

// A large face counts for more.
static void blend_normal(vec3 *faces, int count, int own, float least_cosine, vec3 normal) {
    float own_size = glm_vec3_norm(faces[own]);
    for (int i = 0; i < count; i++) {
        if (glm_vec3_dot(faces[i], faces[own]) >=
            least_cosine * own_size * glm_vec3_norm(faces[i])) {
            glm_vec3_add(normal, faces[i], normal);
        }
    }
    float length = glm_vec3_norm(normal);
    if (length > 1e-18f) {
        glm_vec3_divs(normal, length, normal);
    } else {
        glm_vec3_copy(GLM_YUP, normal);
    }
}

static bool are_alike(MeshVertex *first, MeshVertex *second) {
    return glm_vec3_dot(first->normal, second->normal) > 0.9999f &&
           glm_vec2_eqv(first->uv, second->uv) &&
           memcmp(first->color, second->color, sizeof first->color) == 0;
}

static void weld_corners(const Mesh *loose, const Corner *corners, int count, float least_cosine,
                         Mesh *welded) {
    vec3 faces[MOST_AT_ONCE];
    for (int i = 0; i < count; i++) {
        mesh_triangle_normal(loose, corners[i].triangle, faces[i]);
    }
    int first = welded->vertex_count;
    for (int i = 0; i < count; i++) {
        MeshVertex vertex =
            loose->vertices[loose->triangles[corners[i].triangle][corners[i].which]];
        if (glm_vec3_eq(vertex.normal, 0)) {
            blend_normal(faces, count, i, least_cosine, vertex.normal);
        }
        int index = first;
        while (index < welded->vertex_count && !are_alike(&welded->vertices[index], &vertex)) {
            index++;
        }
        if (index == welded->vertex_count) {
            mesh_add_vertex(welded, vertex);
        }
        welded->triangles[corners[i].triangle][corners[i].which] = (uint32_t)index;
    }
}

void mesh_weld(Mesh *mesh, float crease) {
    drop_collapsed(mesh);
    int count = 3 * mesh->triangle_count;
    Corner *corners = memory_zeroed((size_t)count, sizeof *corners);
    for (int i = 0; i < count; i++) {
        corners[i] = (Corner){.triangle = i / 3, .which = i % 3};
        glm_vec3_copy(mesh->vertices[mesh->triangles[i / 3][i % 3]].position, corners[i].position);
    }
    qsort(corners, (size_t)count, sizeof *corners, compare_corners);
    Mesh welded = {.triangles =
                       memory_zeroed((size_t)mesh->triangle_count, sizeof *mesh->triangles),
                   .triangle_count = mesh->triangle_count,
                   .texture = mesh->texture};
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && end - first < MOST_AT_ONCE &&
               glm_vec3_eqv(corners[end].position, corners[first].position)) {
            end++;
        }
        weld_corners(mesh, &corners[first], end - first, cosf(radians(crease)), &welded);
    }
    free(corners);
    free(mesh->vertices);
    free(mesh->triangles);
    *mesh = welded;
}
