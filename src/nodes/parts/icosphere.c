#include "nodes/parts/icosphere.h"

#include <cglm/cglm.h>

enum { CORNERS = 12 };

static uint16_t add_vertex(Icosphere *sphere, vec3 direction) {
    glm_vec3_normalize(direction);
    for (int i = 0; i < sphere->vertex_count; i++) {
        if (glm_vec3_distance(sphere->vertices[i], direction) < 1e-3f) {
            return (uint16_t)i;
        }
    }
    glm_vec3_copy(direction, sphere->vertices[sphere->vertex_count]);
    return (uint16_t)sphere->vertex_count++;
}

static uint16_t add_midpoint(Icosphere *sphere, int first, int second) {
    vec3 sum;
    glm_vec3_add(sphere->vertices[first], sphere->vertices[second], sum);
    return add_vertex(sphere, sum);
}

static void add_face(Icosphere *sphere, uint16_t a, uint16_t b, uint16_t c) {
    uint16_t ab = add_midpoint(sphere, a, b);
    uint16_t bc = add_midpoint(sphere, b, c);
    uint16_t ca = add_midpoint(sphere, c, a);
    const uint16_t quarters[12] = {a, ab, ca, b, bc, ab, c, ca, bc, ab, bc, ca};
    for (int i = 0; i < 12; i++) {
        sphere->indices[sphere->index_count++] = quarters[i];
    }
}

// Three corners make a face if each is a neighbour of the others.
static bool is_outward_face(vec3 a, vec3 b, vec3 c) {
    vec3 normal;
    glm_vec3_cross(a, b, normal);
    return glm_vec3_dot(a, b) > 0 && glm_vec3_dot(b, c) > 0 && glm_vec3_dot(c, a) > 0 &&
           glm_vec3_dot(normal, c) > 0.1f;
}

Icosphere icosphere_build(void) {
    Icosphere sphere = {0};
    // The corners of three golden rectangles at right angles.
    const float golden = (1 + sqrtf(5)) / 2;
    for (int i = 0; i < CORNERS; i++) {
        vec3 corner = {0};
        corner[i / 4] = i & 1 ? 1 : -1;
        corner[(i / 4 + 1) % 3] = i & 2 ? golden : -golden;
        add_vertex(&sphere, corner);
    }
    for (int a = 0; a < CORNERS; a++) {
        for (int b = a + 1; b < CORNERS; b++) {
            for (int c = a + 1; c < CORNERS; c++) {
                if (is_outward_face(sphere.vertices[a], sphere.vertices[b], sphere.vertices[c])) {
                    add_face(&sphere, (uint16_t)a, (uint16_t)b, (uint16_t)c);
                }
            }
        }
    }
    return sphere;
}
