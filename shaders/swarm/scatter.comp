// Moves each particle at once, as pace keeping would soon undo a mere push. The picture glides.
#include "swarm/particle.glsl"

layout(local_size_x = 128) in;

void main() {
    int particle = int(gl_GlobalInvocationID.x);
    if (particle < particle_count) {
        uint chance = hash_mix(chance_of(particle));
        float reach = knob.scatter * knob.scatter_force / 100.0 * frame_size;
        vec3 thrown = places[particle].xyz + in_ball(random_three(chance)) * reach;
        places[particle].xyz = limited(thrown / arena_radii(), FARTHEST_OUT) * arena_radii();
    }
}
