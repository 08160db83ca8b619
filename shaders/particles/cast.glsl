// The model of src/nodes/particles/cast.h. Each sphere has a seat of its own on it.
#include "lib/hash.glsl"

layout(std430, binding = 3) readonly buffer CastPoints {
    vec4 cast_points[];
};
uniform mat4 cast_frame;
uniform float cast_radius;

const int CAST_POINTS = 1 << 18;

vec3 on_cast(int point) {
    return (cast_frame * vec4(cast_points[point % CAST_POINTS].xyz, 1.0)).xyz;
}

// From 0 for a free sphere to 1 for one that is held in its seat. They gather from left to right,
// roughly, and the last ones stay loose, so that the seats of the rest are still even.
float hold_of(int index, int count) {
    float turn = mix(hash_to_unit(hash_mix(uint(index) + 77u)), clamp(0.5 + 0.5 * cast_points[index % CAST_POINTS].x, 0.0, 1.0), 0.3);
    return float(index) < (1.0 - knob.model_loose) * float(count) ? smoothstep(0.0, 0.25, 1.25 * knob.model_gather - turn) : 0.0;
}

// Its life is its colour, which is lighter towards the model's top and front.
float seated_life(int index) {
    vec3 seat = cast_points[index % CAST_POINTS].xyz;
    return 0.8 + 0.11 * tanh(1.5 * seat.y + 20.0 * clamp(seat.z, -0.2, 0.2));
}
