// The order in which a row of three angles turns a thing. shaders/model/turns.glsl has the same.
#pragma once

#include <cglm/cglm.h>

#include "base/maths.h"

// What the frame places is turned about z, then x, then y.
static inline void turn_by(mat4 frame, const float degrees[3]) {
    glm_rotate_y(frame, radians(degrees[1]), frame);
    glm_rotate_x(frame, radians(degrees[0]), frame);
    glm_rotate_z(frame, radians(degrees[2]), frame);
}
