// Rotations, in radians.
#include "lib/maths.glsl"

mat3 turn_about(vec3 axis, float angle) {
    vec2 turn = direction_of(angle);
    return mat3(turn.x) + (1.0 - turn.x) * outerProduct(axis, axis) +
           turn.y * mat3(0.0, axis.z, -axis.y, -axis.z, 0.0, axis.x, axis.y, -axis.x, 0.0);
}

// About z, then x, then y.
mat3 turn_by(vec3 angles) {
    return turn_about(vec3(0.0, 1.0, 0.0), angles.y) * turn_about(vec3(1.0, 0.0, 0.0), angles.x) * turn_about(vec3(0.0, 0.0, 1.0), angles.z);
}
