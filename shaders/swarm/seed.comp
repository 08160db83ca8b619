// Spreads the particles through a cube. Sayama's start on the move.
#include "swarm/particle.glsl"

layout(local_size_x = 128) in;

void main() {
    int particle = int(gl_GlobalInvocationID.x);
    if (particle < particle_count) {
        uint chance = chance_of(particle);
        places[particle] = vec4(random_in_cube(chance) * knob.start_size, 1.0);
        motions[particle] = vec4(random_in_cube(chance) * (knob.rule == RULE_SAYAMA ? 5.0 : 0.0), 0.0);
    }
}
