#include "nodes/model/edges.h"

#include <cglm/cglm.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "nodes/parts/mesh_points.h"

// One side of one triangle. Its key comes from where its ends are, since a mesh has several
// vertices at one place wherever its normals or its texture have a seam.
typedef struct {
    uint64_t key;
    int triangle;
    int side;
} Side;

static uint64_t key_of(const float position[3]) {
    uint32_t halves[2] = {1, 2};
    for (int i = 0; i < 6; i++) {
        halves[i / 3] = hash_pair(halves[i / 3], (uint32_t)lroundf(position[i % 3] * 65536));
    }
    return (uint64_t)halves[0] << 32 | halves[1];
}

static int by_key(const void *first_side, const void *second_side) {
    const Side *first = first_side;
    const Side *second = second_side;
    if (first->key != second->key) {
        return first->key < second->key ? -1 : 1;
    }
    return first->triangle - second->triangle;
}

// Triangles with no area are left out, as they face no way.
static Side *sorted_sides(const Mesh *mesh, int *count) {
    Side *sides = memory_zeroed(3 * (size_t)mesh->triangle_count + 1, sizeof *sides);
    *count = 0;
    for (int triangle = 0; triangle < mesh->triangle_count; triangle++) {
        uint64_t keys[3];
        for (int i = 0; i < 3; i++) {
            keys[i] = key_of(mesh->vertices[mesh->triangles[triangle][i]].position);
        }
        bool has_area = keys[0] != keys[1] && keys[1] != keys[2] && keys[2] != keys[0];
        for (int i = 0; has_area && i < 3; i++) {
            sides[(*count)++] = (Side){keys[i] + keys[(i + 1) % 3], triangle, i};
        }
    }
    qsort(sides, (size_t)*count, sizeof *sides, by_key);
    return sides;
}

static int crease_between(const Mesh *mesh, int first, int second) {
    vec3 normals[2];
    vec3 across;
    mesh_triangle_normal(mesh, first, normals[0]);
    mesh_triangle_normal(mesh, second, normals[1]);
    glm_vec3_cross(normals[0], normals[1], across);
    float angle = atan2f(glm_vec3_norm(across), glm_vec3_dot(normals[0], normals[1]));
    return (int)lroundf(fminf(angle / radians(1), SHARPEST_CREASE));
}

static int sharpest_first(const void *first_edge, const void *second_edge) {
    const Edge *first = first_edge;
    const Edge *second = second_edge;
    if (first->crease != second->crease) {
        return second->crease - first->crease;
    }
    int end = first->ends[0] == second->ends[0];
    return (int)first->ends[end] - (int)second->ends[end];
}

Edge *edges_of(const Mesh *mesh, int *count) {
    int side_count = 0;
    Side *sides = sorted_sides(mesh, &side_count);
    Edge *edges = memory_zeroed((size_t)side_count + 1, sizeof *edges);
    *count = 0;
    for (int i = 0; i < side_count; i++) {
        const Side *side = &sides[i];
        if (i > 0 && side[-1].key == side->key) {
            edges[*count - 1].crease = crease_between(mesh, side[-1].triangle, side->triangle);
        } else {
            const uint32_t *corners = mesh->triangles[side->triangle];
            edges[(*count)++] =
                (Edge){{corners[side->side], corners[(side->side + 1) % 3]}, SHARPEST_CREASE};
        }
    }
    free(sides);
    qsort(edges, (size_t)*count, sizeof *edges, sharpest_first);
    return edges;
}
