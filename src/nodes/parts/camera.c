#include "nodes/parts/camera.h"

#include <cglm/cglm.h>

#include "base/maths.h"

// lib/camera.glsl keeps spheres clear of the near plane.
static const float NEAR = 0.05f;
static const float FAR = 200;

static double turns_per_tick(const Node *node) {
    return node_number(node, "camera_spin") / 360.0 / TICKS_PER_SECOND;
}

void camera_step(Camera *camera, const Node *node) {
    camera->turns = fraction(camera->turns + turns_per_tick(node));
}

void camera_send(const Camera *camera, const Node *node, const NodeFrame *frame, Pass pass) {
    double turns = camera->turns - turns_per_tick(node) * frame->ticks_behind;
    float yaw = radians(node_number(node, "camera_yaw")) + (float)(TAU * turns);
    const float *target = node_value(node, "camera_target")->part;

    // Turning the world, rather than looking at a point, has no singularity straight overhead.
    mat4 view;
    glm_translate_make(view, (vec3){0, 0, -node_number(node, "camera_distance")});
    glm_rotate_z(view, radians(node_number(node, "camera_roll")), view);
    glm_rotate_x(view, radians(node_number(node, "camera_pitch")), view);
    glm_rotate_y(view, -yaw, view);
    glm_translate(view, (vec3){-target[0], -target[1], -target[2]});

    mat4 projection;
    glm_perspective(radians(node_number(node, "camera_fov")), size_aspect(node->canvas.size), NEAR,
                    FAR, projection);
    pass_floats(pass, "view", view[0], 16);
    pass_floats(pass, "projection", projection[0], 16);
}
