// After a change of count, each particle takes the place of an earlier one of its species.
#include "swarm/particle.glsl"

layout(local_size_x = 128) in;
layout(std430, binding = 5) readonly buffer EarlierPlaces {
    vec4 earlier_places[];
};
layout(std430, binding = 6) readonly buffer EarlierMotions {
    vec4 earlier_motions[];
};
uniform int earlier_count;

void main() {
    int particle = int(gl_GlobalInvocationID.x);
    if (particle < particle_count) {
        float along = (float(particle) + 0.5) / float(particle_count);
        int parent = min(int(along * float(earlier_count)), earlier_count - 1);
        uint chance = chance_of(particle);
        float apart = particle_count > earlier_count ? 0.01 * frame_size : 0.0; // twins must part
        places[particle] = earlier_places[parent] + vec4(random_in_cube(chance) * apart, 0.0);
        motions[particle] = earlier_motions[parent];
    }
}
