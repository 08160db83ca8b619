// The buffers of src/nodes/aquarium/boids.h. Fish are numbered school by school; predators follow.
#include "aquarium/kinds.glsl"
#include "aquarium/reef.glsl"

const int MOST_PREDATORS = 8;
const int CLOWNFISH = KIND_1_CLOWNFISH;

layout(std430, binding = 1) buffer Places {
    vec4 places[];
};
layout(std430, binding = 2) buffer Motions {
    vec4 motions[];
};
uniform vec4 schools[4 * 2];
uniform int fish_count;
uniform float fish_length;
uniform vec4 food;
uniform uint seed;

struct Boid {
    vec4 place;
    vec4 motion;
};

int school_of(int fish) {
    return int(dot(step(vec3(schools[0].w, schools[2].w, schools[4].w), vec3(fish)), vec3(1.0)));
}

int kind_of(int school) {
    return int(schools[2 * school + 1].w);
}

float length_of(int school) {
    return fish_length * KINDS[kind_of(school)].build.x;
}

bool has_anemone(int school) {
    return kind_of(school) == CLOWNFISH && anemone_count() > 0;
}

// Where a fish is drawn to: its anemone, or its school's touring point.
vec3 goal_of(int fish, int school) {
    if (has_anemone(school)) {
        return anemone_at(fish % anemone_count()) + vec3(0.0, 0.45, 0.0);
    }
    vec3 goal = schools[2 * school].xyz;
    return vec3(goal.x, max(goal.y, height_at(goal.xz) + 0.35), goal.z);
}
