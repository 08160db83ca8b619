#include "nodes/particles/emitters.h"

#include <cglm/cglm.h>
#include <string.h>

#include "base/maths.h"
#include "nodes/parts/turn.h"

const ParamChoice EMITTER_PARENTS[] = {
    {.name = "root"}, {.name = "1"}, {.name = "2"}, {.name = "3"}, {.name = "4"},
    {.name = "5"},    {.name = "6"}, {.name = "7"}, {0},
};

enum { PATH_STILL, PATH_ORBIT, PATH_EIGHT, PATH_KNOT, PATH_WANDER };
const ParamChoice EMITTER_PATHS[] = {
    {.name = "still"}, {.name = "orbit"},  {.name = "eight"},
    {.name = "knot"},  {.name = "wander"}, {0},
};

const ParamChoice OWN_SHAPES[] = {
    {.name = "same"},
    {.name = "ball"},
    {.name = "shell"},
    {.name = "disc"},
    {.name = "ring"},
    {.name = "line"},
    {0},
};

// A phase spans this many laps, after which the wandering path closes.
enum { LAPS_A_PHASE = 16 };

static float own(const Node *node, const char *family, int index) {
    return node_member(node, family, index)->part[0];
}

static void place_root(const Emitters *emitters, const Node *node, float zoom, mat4 frame) {
    const float *position = node_value(node, "emitter_position")->part;
    // One below the camera's target sinks as the view grows, so that a fire stays on the floor.
    float below = fmaxf(node_value(node, "camera_target")->part[1] - position[1], 0);
    glm_translate_make(frame,
                       (vec3){position[0], position[1] - below * (1 / zoom - 1), position[2]});
    glm_rotate_y(frame, (float)(TAU * emitters->spin_turns), frame);
    glm_translate_x(frame, node_number(node, "emitter_orbit"));
    turn_by(frame, node_value(node, "emitter_rotation")->part);
}

static void follow_path(mat4 frame, int path, float size, float angle) {
    vec3 point = {0};
    switch (path) {
    case PATH_ORBIT: // the frame turns with it, as a moon does
        glm_rotate_y(frame, angle, frame);
        point[0] = 1;
        break;
    case PATH_EIGHT:
        glm_vec3_copy((vec3){sinf(angle), 0.45f * sinf(2 * angle), 0.3f * cosf(angle)}, point);
        break;
    case PATH_KNOT: // a trefoil
        glm_vec3_copy((vec3){(sinf(angle) + 2 * sinf(2 * angle)) / 3, -sinf(3 * angle) / 3,
                             (cosf(angle) - 2 * cosf(2 * angle)) / 3},
                      point);
        break;
    case PATH_WANDER:
        angle /= LAPS_A_PHASE;
        glm_vec3_copy((vec3){sinf(13 * angle), 0.6f * sinf(19 * angle + 1), sinf(11 * angle + 2)},
                      point);
        break;
    default:
        break;
    }
    glm_vec3_scale(point, size, point);
    glm_translate(frame, point);
}

void emitters_move(Emitters *emitters, const Node *node, float seconds, float zoom) {
    emitters->spin_turns =
        fraction(emitters->spin_turns + node_number(node, "emitter_spin") / 360.0 * seconds);
    mat4 frames[1 + MOST_EMITTERS];
    place_root(emitters, node, zoom, frames[0]);
    for (int i = 0; i < MOST_EMITTERS; i++) {
        double laps = own(node, "path_speed", i) * node_number(node, "path_speed") * seconds;
        emitters->laps[i] = fraction(emitters->laps[i] + laps / LAPS_A_PHASE);
        // Only an earlier one, so that there can be no loop.
        int parent = (int)own(node, "parent", i);
        glm_translate_to(frames[parent <= i ? parent : 0],
                         (float *)node_member(node, "position", i)->part, frames[1 + i]);
        turn_by(frames[1 + i], node_member(node, "path_tilt", i)->part);
        follow_path(frames[1 + i], (int)own(node, "path", i), own(node, "path_size", i),
                    (float)(TAU * (emitters->laps[i] * LAPS_A_PHASE + own(node, "path_phase", i))));
    }
    memcpy(emitters->frames[1], seconds > 0 ? (void *)emitters->frames[0] : frames, sizeof frames);
    memcpy(emitters->frames[0], frames, sizeof frames);
}

void emitters_send(const Emitters *emitters, const Node *node, Pass pass) {
    int count = (int)node_number(node, "emitters");
    float shares[MOST_EMITTERS];
    float traits[MOST_EMITTERS][4];
    for (int i = 0; i < MOST_EMITTERS; i++) {
        shares[i] = own(node, "share", i);
    }
    for (int i = 0; i < MOST_EMITTERS; i++) {
        float shape = own(node, "shape", i);
        traits[i][0] = shape > 0 ? shape - 1 : node_number(node, "emitter");
        traits[i][1] = node_number(node, "emitter_size") * own(node, "scale", i);
        traits[i][2] = radians(own(node, "hue", i));
        traits[i][3] = share_up_to(shares, count, i);
    }
    pass_vectors(pass, "emitters", traits[0], MOST_EMITTERS);
    pass_matrices(pass, "frames_now", emitters->frames[0][0][0], 1 + MOST_EMITTERS);
    pass_matrices(pass, "frames_before", emitters->frames[1][0][0], 1 + MOST_EMITTERS);
}
