#include "nodes/parts/mesh_points.h"

#include <cglm/cglm.h>

#include "base/maths.h"
#include "base/memory.h"

// Irrational strides fill a cube with neither clumps nor gaps. The first, which picks the
// triangle, is the golden ratio's.
static const double STRIDES[3] = {0.6180339887498949, 0.7548776662466927, 0.5698402909980532};

static double triangle_area(const Mesh *mesh, int triangle) {
    vec3 normal;
    mesh_triangle_normal(mesh, triangle, normal);
    return glm_vec3_norm(normal) / 2;
}

double mesh_area(const Mesh *mesh) {
    double area = mesh->triangle_count > 0 ? 0 : 2 * TAU;
    for (int i = 0; i < mesh->triangle_count; i++) {
        area += triangle_area(mesh, i);
    }
    return area;
}

MeshVertex mesh_vertex_between(const MeshVertex *from, const MeshVertex *to, float share) {
    MeshVertex between;
    for (int i = 0; i < 3; i++) {
        between.position[i] = mix(from->position[i], to->position[i], share);
        between.normal[i] = mix(from->normal[i], to->normal[i], share);
    }
    for (int i = 0; i < 2; i++) {
        between.uv[i] = mix(from->uv[i], to->uv[i], share);
    }
    for (int i = 0; i < 4; i++) {
        between.color[i] = (uint8_t)(mix(from->color[i], to->color[i], share) + 0.5f);
    }
    return between;
}

static int first_above(const double *sums, int count, double value) {
    int low = 0;
    for (int high = count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (sums[middle] > value) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static MeshVertex point_on_triangles(const Mesh *mesh, const double *area_up_to, int number) {
    double draws[3];
    for (int i = 0; i < 3; i++) {
        draws[i] = fraction(0.5 + STRIDES[i] * number);
    }
    int count = mesh->triangle_count;
    const uint32_t *corners =
        mesh->triangles[first_above(area_up_to, count, draws[0] * area_up_to[count - 1])];
    MeshVertex on_side = mesh_vertex_between(&mesh->vertices[corners[1]],
                                             &mesh->vertices[corners[2]], (float)draws[1]);
    return mesh_vertex_between(&mesh->vertices[corners[0]], &on_side, (float)sqrt(draws[2]));
}

static void take_texture(const Bitmap *texture, MeshVertex *point) {
    int x =
        (int)clamp((float)(fraction(point->uv[0]) * texture->width), 0, (float)texture->width - 1);
    int y = (int)clamp((float)(fraction(point->uv[1]) * texture->height), 0,
                       (float)texture->height - 1);
    for (int i = 0; i < 3; i++) {
        point->color[i] =
            (uint8_t)(point->color[i] * texture->pixels[y * texture->width + x][i] / 255);
    }
}

MeshVertex *mesh_points(const Mesh *mesh, int count) {
    double *area_up_to = memory_zeroed((size_t)mesh->triangle_count + 1, sizeof(double));
    for (int i = 0; i < mesh->triangle_count; i++) {
        area_up_to[i] = triangle_area(mesh, i) + (i > 0 ? area_up_to[i - 1] : 0);
    }
    // A stride that is prime, and larger than any cloud, meets each vertex once in a round.
    const int64_t prime = 2654435761;
    MeshVertex *points = memory_zeroed((size_t)count, sizeof *points);
    for (int i = 0; i < count; i++) {
        points[i] = mesh->triangle_count > 0 ? point_on_triangles(mesh, area_up_to, i)
                                             : mesh->vertices[i * prime % mesh->vertex_count];
        if (mesh->texture.pixels) {
            take_texture(&mesh->texture, &points[i]);
        }
    }
    free(area_up_to);
    return points;
}
