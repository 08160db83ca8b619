// One step of each agent: sense, turn, move and be counted. The variants are the gaits of
// src/nodes/physarum/colony.h, with or without SUBPIXEL.
#ifdef HEAVY
#define GROUNDED
#endif
#ifdef GROUNDED
#define NURSERY
#endif
#include "current/current.glsl"
#include "physarum/rule.glsl"
#include "physarum/spawn.glsl"

layout(local_size_x = 128) in;
layout(binding = 0, rg32ui) uniform uimage2D agents;
layout(binding = 1, r32ui) uniform uimage2D counts;

#ifdef HEAVY
layout(binding = 5, rg16f) uniform image2D velocities; // in percent of the height a step
uniform float agility;
#endif

Agent stepped(uvec2 words, inout vec2 velocity, SpawnShape spawn) {
    Agent agent = unpack_agent(words);
    uvec2 start = agent.place;
    uint mixed = hash_mix(words.x ^ seed);
    uint chance = hash_mix(words.y ^ mixed);
    uint underfoot = 0u;
#ifdef GROUNDED
    underfoot = imageLoad(ground, cell_of(start)).r;
#endif
    Rule rule = rule_at(start, ground_mask(underfoot));
    agent.heading += rule.turn_angle * choose_turn(agent, rule, (chance & 1u) != 0u ? 1.0 : -1.0);
    vec2 stride = toward(agent.heading) * rule.step_size;
#ifdef JONES_ONLY
    agent.place = moved(start, stride);
#else
    float spread = knob.step_spread;
#ifdef SUBPIXEL
    spread *= 1.0 - knob.detail; // ribs are crowds that keep in step
#endif
    stride *= 1.0 + spread * (2.0 * hash_to_unit(mixed) - 1.0);
#ifdef HEAVY
    velocity = mix(velocity, stride * 100.0, agility);
    stride = velocity * 0.01;
#endif
#ifdef GROUNDED
    stride += flow_at(uv_of(start));
#endif
    agent.place = moved(start, stride + current_at(uv_of(start)));
    if (hash_to_unit(chance) < knob.respawn * TICK_SECONDS) {
        agent = spawn_agent(spawn, uvec2(mixed, hash_mix(chance + mixed)));
        velocity = vec2(0.0);
    }
#endif
#ifdef GROUNDED
    // At a wall it stops and faces a new way. If the wall has come over it, it starts anywhere.
    if ((imageLoad(ground, cell_of(agent.place)).r & WALL_BIT) != 0u) {
        uvec2 anywhere = uvec2(mixed, chance) & ~255u;
        agent = Agent((underfoot & WALL_BIT) != 0u ? anywhere : start, hash_to_unit(chance * mixed));
        velocity = vec2(0.0);
    }
#endif
    return agent;
}

ivec2 slot_of(int i) {
    return ivec2(gl_GlobalInvocationID.xy) + ivec2(i * (AGENTS_A_ROW / AGENTS_AT_ONCE), 0);
}

// Several agents an invocation, all read before any is written, so that their waits for memory
// overlap.
void main() {
    SpawnShape spawn = spawn_shape();
    uvec2 words[AGENTS_AT_ONCE];
    vec2 velocity[AGENTS_AT_ONCE];
    Agent after[AGENTS_AT_ONCE];
    for (int i = 0; i < AGENTS_AT_ONCE; i++) {
        words[i] = imageLoad(agents, slot_of(i)).xy;
        velocity[i] = vec2(0.0);
#ifdef HEAVY
        velocity[i] = imageLoad(velocities, slot_of(i)).xy;
#endif
    }
    // Written out, as compilers will not unroll a loop this long.
    after[0] = stepped(words[0], velocity[0], spawn);
    after[1] = stepped(words[1], velocity[1], spawn);
    after[2] = stepped(words[2], velocity[2], spawn);
    after[3] = stepped(words[3], velocity[3], spawn);
    for (int i = 0; i < AGENTS_AT_ONCE; i++) {
        imageAtomicAdd(counts, cell_of(after[i].place), 1u);
    }
    for (int i = 0; i < AGENTS_AT_ONCE; i++) {
        imageStore(agents, slot_of(i), pack_agent(after[i]));
#ifdef HEAVY
        imageStore(velocities, slot_of(i), velocity[i].xyxy);
#endif
    }
}
