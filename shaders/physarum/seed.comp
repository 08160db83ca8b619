// Places every agent: in the spawn shape or, with INHERIT, beside one of an earlier mould's.
#define NURSERY
#include "physarum/spawn.glsl"

layout(local_size_x = 128) in;
layout(binding = 0, rg32ui) uniform writeonly uimage2D agents;
layout(binding = 1, r32ui) uniform uimage2D counts;

#ifdef INHERIT
layout(binding = 2, rg32ui) uniform readonly uimage2D earlier_agents;
uniform int earlier_count;

Agent new_agent(uvec2 chance) {
    Agent agent = unpack_agent(imageLoad(earlier_agents, agent_slot(chance.x % uint(earlier_count))).xy);
    vec2 nudge = vec2(chance.y >> 16, chance.y & 0xffffu) / 65536.0 - 0.5; // so that twins part
    return Agent(moved(agent.place, nudge / grid.y), agent.heading);
}
#else
Agent new_agent(uvec2 chance) {
    return spawn_agent(spawn_shape(), chance);
}
#endif

void main() {
    ivec2 slot = ivec2(gl_GlobalInvocationID.xy);
    uint first = hash_mix(uint(slot.y * AGENTS_A_ROW + slot.x) + seed);
    Agent agent = new_agent(uvec2(first, hash_mix(first ^ ~seed)));
    imageStore(agents, slot, pack_agent(agent));
    imageAtomicAdd(counts, cell_of(agent.place), 1u);
}
