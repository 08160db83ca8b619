#include "nodes/particles/cast.h"

#include <cglm/cglm.h>

#include "base/maths.h"
#include "nodes/parts/mesh_points.h"
#include "nodes/parts/turn.h"

enum { POINTS_BINDING = 3 };

typedef struct {
    float points[CAST_POINTS][4];
    float area;
    float box[2][3];
} Samples;

void cast_prepare(SourceImage *image) {
    Samples *samples = memory_zeroed(1, sizeof *samples);
    MeshVertex *points = mesh_points(&image->mesh, CAST_POINTS);
    for (int i = 0; i < CAST_POINTS; i++) {
        glm_vec3_copy(points[i].position, samples->points[i]);
    }
    free(points);
    samples->area = (float)mesh_area(&image->mesh);
    mesh_measure(&image->mesh, samples->box);
    image->prepared = samples;
    image->free_prepared = free;
}

void cast_follow(Cast *cast, Node *node) {
    int revision = node_mesh(node) && !node->scope.failed ? node->image->revision : 0;
    if (revision && revision != cast->revision) {
        const Samples *samples = node->image->prepared;
        if (!cast->points) {
            cast->points = scope_buffer(&node->scope, sizeof samples->points, NULL);
        }
        scope_refill_buffer(&node->scope, cast->points, sizeof samples->points, samples->points);
        cast->area = samples->area;
        cast->top = samples->box[1][1];
    }
    cast->revision = node->scope.failed ? 0 : revision;
}

void cast_send(const Cast *cast, const Node *node, Pass pass, int sphere_count) {
    float size = node_number(node, "model_size") *
                 mesh_shrinkage(cast->top, node_number(node, "model_headroom"));
    float gathered =
        clamp((float)sphere_count * (1 - node_number(node, "model_loose")), 100, CAST_POINTS);
    mat4 frame;
    glm_translate_make(frame, (float *)node_value(node, "model_position")->part);
    turn_by(frame, node_value(node, "model_rotation")->part);
    glm_scale_uni(frame, size);
    pass_floats(pass, "cast_frame", frame[0], 16);
    pass_float(pass, "cast_radius",
               node_number(node, "model_grain") * size * sqrtf(cast->area / gathered));
    bind_storage(POINTS_BINDING, cast->points);
}
