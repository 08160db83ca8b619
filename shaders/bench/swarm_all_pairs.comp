// The swarm's step with no grid: each particle meets every other.
#include "swarm/rule.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 5) writeonly buffer Results {
    Particle results[];
};
uniform int first;

void main() {
    int particle = min(first + int(gl_GlobalInvocationID.x), particle_count - 1);
    vec3 position = places[particle].xyz;
    float radius = search_radius(particle);
    Company company = nobody_within(radius);
    // Four at a turn, as llvmpipe stops a shader after 65,535 turns.
    for (int four = 0; four < particle_count; four += 4) {
        for (int i = 0; i < 4; i++) {
            vec3 offset = places[four + i].xyz - position;
            bool is_near = dot(offset, offset) < radius * radius && four + i != particle;
            if (is_near) {
                meet(company, offset, motions[four + i], 1.0);
            }
        }
    }
    results[particle] = advanced(particle, company);
}
