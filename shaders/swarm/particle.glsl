// The buffers of src/nodes/swarm/swarm.h, by particle number.
#include "lib/hash.glsl"
#include "lib/maths.glsl"
#include "swarm/genome.glsl"

layout(std430, binding = 1) buffer Places {
    vec4 places[];
};
layout(std430, binding = 2) buffer Motions {
    vec4 motions[];
};
layout(std430, binding = 3) buffer Calmed {
    vec4 calmed[];
};
layout(std430, binding = 4) buffer Frame {
    vec3 frame_center;
    float frame_size;
};
uniform int particle_count;
uniform uint seed;

uint chance_of(int particle) {
    return hash_mix(uint(particle)) ^ seed;
}

// Each axis in -1..1.
vec3 random_in_cube(inout uint chance) {
    return random_three(chance) * 2.0 - 1.0;
}

const float FARTHEST_OUT = 2.0; // in sizes of the arena

vec3 arena_radii() {
    return knob.arena * vec3(1.0, knob.arena_height, 1.0);
}
