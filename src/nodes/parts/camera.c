#include "nodes/parts/camera.h"

#include <cglm/cglm.h>
#include <string.h>

#include "base/maths.h"
#include "nodes/parts/turn.h"

// lib/camera.glsl keeps spheres clear of the near plane.
static const float NEAR = 0.05f;
static const float FAR = 200;

// A subject may be this wide, in the heights of a 16:9 frame.
static const float SUBJECT_WIDTH = 1.5f;
// Each copy is seen from another side, but a flat subject never from its edge.
static const float DEGREES_A_COPY = 155;

// In view space: the light stays with the camera, so no orbit finds a dark side.
static const float TO_LIGHT[3] = {-0.48f, 0.64f, 0.6f};

static double turns_per_tick(const Node *node) {
    return node_number(node, "camera_spin") / 360.0 / TICKS_PER_SECOND;
}

void camera_step(Camera *camera, const Node *node) {
    camera->turns = fraction(camera->turns + turns_per_tick(node));
}

float camera_zoom(const Node *node, Framing framing) {
    switch (framing) {
    case FRAMING_SUBJECT:
        return fminf(size_aspect(node->canvas.size) / SUBJECT_WIDTH, 1);
    case FRAMING_WORLD: // the view never grows to twice its width, as its ends would stretch
        return fmaxf((1 + shape_stretch(node)) / 2, 1);
    default:
        return 1;
    }
}

Pose camera_pose(const Camera *camera, const Node *node, const NodeFrame *frame) {
    double turns = camera->turns - turns_per_tick(node) * frame->ticks_behind;
    const float *target = node_value(node, "camera_target")->part;
    return (Pose){{target[0], target[1], target[2]},
                  .yaw = radians(node_number(node, "camera_yaw")) + (float)(TAU * turns),
                  .pitch = radians(node_number(node, "camera_pitch")),
                  .roll = radians(node_number(node, "camera_roll")),
                  .distance = node_number(node, "camera_distance")};
}

View camera_view(Pose pose, const Node *node, Framing framing) {
    // A longer lens from further off takes in a whole strip, and keeps spheres round at its ends.
    float lens = framing == FRAMING_PICTURE ? fmaxf(shape_stretch(node), 1) : 1;
    View seen = {.setback = pose.distance * (lens - 1),
                 .to_light = {TO_LIGHT[0], TO_LIGHT[1], TO_LIGHT[2]}};

    // Turning the world, rather than looking at a point, has no singularity straight overhead.
    mat4 view = GLM_MAT4_IDENTITY_INIT;
    glm_rotate_z(view, pose.roll, view);
    glm_rotate(view, -pose.pan, (vec3){0, cosf(pose.pitch), sinf(pose.pitch)});
    glm_translate_z(view, -pose.distance - seen.setback);
    glm_rotate_x(view, pose.pitch, view);
    glm_rotate_y(view, -pose.yaw, view);
    glm_translate(view, (vec3){-pose.target[0], -pose.target[1], -pose.target[2]});
    memcpy(seen.view, view, sizeof(mat4));

    mat4 projection;
    glm_perspective(radians(node_number(node, "camera_fov")), size_aspect(node->canvas.size),
                    NEAR * lens, FAR * lens, projection);
    float zoom = camera_zoom(node, framing) * lens;
    glm_scale(projection, (vec3){zoom, zoom, 1});
    memcpy(seen.projection, projection, sizeof(mat4));
    return seen;
}

int camera_copies(const Node *node, const NodeFrame *frame, Framing framing) {
    return frame->view ? 1 : shape_copies(node, framing == FRAMING_SUBJECT).count;
}

static View own_view(Shot shot, const Node *node, const NodeFrame *frame) {
    float place = (float)copy_place(shot.copy);
    Pose pose = camera_pose(shot.camera, node, frame);
    pose.yaw += radians(place * DEGREES_A_COPY);
    View seen = camera_view(pose, node, shot.framing);
    // A copy's picture is shifted, and not its world, so that it has the same perspective.
    seen.projection[2][0] = -2 * place / shape_copies(node, true).across;
    return seen;
}

// A thing twice as large looks as it did from half as far. So its scale goes into the eye's place
// and the projection's depths, and its shaders keep to their own units.
static View placed_view(const Node *node, const NodeFrame *frame) {
    View seen = *frame->view;
    float scale = node_number(node, "world_scale") * frame->scale;
    mat4 view;
    memcpy(view, seen.view, sizeof(mat4));
    glm_translate(view, (float *)node_value(node, "world_position")->part);
    turn_by(view, node_value(node, "world_rotation")->part);
    memcpy(seen.view, view, sizeof(mat4));
    for (int i = 0; i < 4; i++) {
        seen.view[3][i] /= i < 3 ? scale : 1;
        seen.projection[3][i] /= scale;
    }
    return seen;
}

void camera_send(Shot shot, const Node *node, const NodeFrame *frame, Pass pass) {
    View seen = frame->view ? placed_view(node, frame) : own_view(shot, node, frame);
    pass_int(pass, "is_in_world", frame->view != NULL);
    pass_float(pass, "setback", seen.setback);
    pass_floats(pass, "to_light", seen.to_light, 3);
    pass_floats(pass, "view", seen.view[0], 16);
    pass_floats(pass, "projection", seen.projection[0], 16);
}
