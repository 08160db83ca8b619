// Below 60 steps a second, ticks fall between steps.
#include "swarm/particle.glsl"

layout(std430, binding = 7) readonly buffer LastPlaces {
    vec4 last_places[];
};
uniform float step_done;

vec3 position_now(int particle) {
    return mix(last_places[particle].xyz, places[particle].xyz, step_done);
}
