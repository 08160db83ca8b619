#include "aquarium/school.glsl"

#include "bench/all_pairs.glsl"

layout(local_size_x = 64) in;
layout(std430, binding = 5) writeonly buffer Results {
    Boid results[];
};

void main() {
    int fish = min(first + int(gl_GlobalInvocationID.x), fish_count - 1);
    Company company = nobody_round(school_of(fish));
    visit_all(company, fish, fish_count, sight_of(school_of(fish)));
    results[fish] = schooled(fish, Boid(places[fish], motions[fish]), company);
}
