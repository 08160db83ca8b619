#include "swarm/rule.glsl"

#include "bench/all_pairs.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 5) writeonly buffer Results {
    Particle results[];
};

void main() {
    int particle = min(first + int(gl_GlobalInvocationID.x), particle_count - 1);
    Company company = nobody_within(search_radius(particle));
    visit_all(company, particle, particle_count, search_radius(particle));
    results[particle] = advanced(particle, company);
}
