// One step of each agent: sense, turn, move and be counted. With SORT, it is also stored among
// the other agents of its tile. JONES_ONLY leaves out all that Jones's plain rule has no use for.
#include "lib/maths.glsl"
#include "physarum/cell.glsl"
#include "physarum/spawn.glsl"
#include "physarum/waves.glsl"

layout(local_size_x = 128) in;
layout(binding = 0, rg32ui) uniform uimage2D agents;
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(binding = 3, r32ui) uniform readonly uimage2D cells;

#ifdef SORT
layout(binding = 2, rg32ui) uniform writeonly uimage2D sorted_agents;
layout(std430, binding = 0) buffer Tiles {
    uint next_in_tile[];
};
#endif

struct Rule {
    float sensor_distance; // lengths in frame heights, angles in turns
    float sensor_angle;
    float turn_angle;
    float step_size;
};

// `offset` is in frame heights.
int smell(vec2 uv, vec2 offset) {
    vec2 place = fract(uv + offset * vec2(grid.y / grid.x, 1.0));
    return trail_rank(imageLoad(cells, ivec2(place * grid)).r);
}

Rule rule_at(uvec2 place) {
    vec4 rule = vec4(knob.sensor_distance, knob.sensor_angle, knob.turn_angle, knob.step_size) *
                vec2(knob.scale * 0.01, 1.0 / 360.0).xyyx;
#ifndef JONES_ONLY
    vec4 dense = vec4(knob.sensor_distance_dense, knob.sensor_angle_dense, knob.turn_angle_dense,
                      knob.step_size_dense);
    vec4 curve = vec4(knob.sensor_distance_curve, knob.sensor_angle_curve, knob.turn_angle_curve,
                      knob.step_size_curve);
    float density = unpack_cell(imageLoad(cells, cell_of(place)).r).trail;
    rule *= 1.0 + (dense - 1.0) * exp2(curve * log2(clamp(density, 1e-4, 1.0)));
#endif
    rule = min(rule, vec4(1.0, 0.5, 0.5, 0.25));
    return Rule(rule.x, rule.y, rule.z, rule.w);
}

// Jones's choice: 1 turns left, -1 right and 0 goes on.
float choose_turn(Agent agent, Rule rule, bool coin) {
    vec2 forward = toward(agent.heading) * rule.sensor_distance;
    vec2 side = toward(rule.sensor_angle);
    vec2 uv = uv_of(agent.place);
    int ahead = smell(uv, forward);
    int left = smell(uv, turned(forward, side));
    int right = smell(uv, turned(forward, vec2(side.x, -side.y)));
    float turn = ahead < min(left, right) ? (coin ? 1.0 : -1.0) : float(sign(left - right));
    return ahead > max(left, right) ? 0.0 : turn;
}

// How far the attractor, the drift and the waves carry an agent in one step.
vec2 current_at(uvec2 place) {
    vec2 offset = from_attractor(uv_of(place));
    float radius = length(offset);
    // Nothing at the centre, about 1 at the attractor's size, and soon faint beyond it.
    float size = knob.attractor_size * 0.01;
    float nearness = size / (size * size + radius * radius);
    vec2 field = offset * (4.0 * size * nearness * nearness);
    vec2 speed = knob.drift - knob.attraction * field + knob.swirl * vec2(-field.y, field.x);
    // A whole wave shoves by `burst_force`, however fast it passes.
    float shove = knob.burst_force * knob.burst_speed * (0.01 / WAVE_HALF_WIDTH) *
                  waves_at(radius, wave_radius, wave_strength);
    return (speed + offset * (shove / (radius + WAVE_HALF_WIDTH))) * (0.01 * TICK_SECONDS);
}

Agent stepped(uvec2 words, Nursery nursery) {
    Agent agent = unpack_agent(words);
    uint mixed = hash_mix(words.x ^ seed);
    uint chance = hash_mix(words.y ^ mixed);
    Rule rule = rule_at(agent.place);
    agent.heading += rule.turn_angle * choose_turn(agent, rule, (chance & 1u) != 0u);
    vec2 stride = toward(agent.heading) * rule.step_size;
#ifdef JONES_ONLY
    agent.place = moved(agent.place, stride);
#else
    stride *= 1.0 + knob.step_spread * (2.0 * hash_to_unit(mixed) - 1.0);
    agent.place = moved(agent.place, stride + current_at(agent.place));
    if (hash_to_unit(chance) < knob.respawn * TICK_SECONDS) {
        agent = spawn_agent(nursery, uvec2(mixed, hash_mix(chance + mixed)));
    }
#endif
    return agent;
}

ivec2 slot_of(int i) {
    return ivec2(gl_GlobalInvocationID.xy) + ivec2(i * (AGENTS_A_ROW / AGENTS_AT_ONCE), 0);
}

void store(int i, uvec2 before, Agent agent) {
#ifdef SORT
    // The tiles were counted before this step, so it is the old place that has room reserved.
    uint index = atomicAdd(next_in_tile[tile_index(cell_of(before) / TILE_CELLS)], 1u);
    imageStore(sorted_agents, agent_slot(index), pack_agent(agent));
#else
    imageStore(agents, slot_of(i), pack_agent(agent));
#endif
}

// Several agents an invocation, all read before any is written, so that their waits for memory
// overlap.
void main() {
    Nursery nursery = nursery_of_knobs();
    uvec2 words[AGENTS_AT_ONCE];
    Agent after[AGENTS_AT_ONCE];
    for (int i = 0; i < AGENTS_AT_ONCE; i++) {
        words[i] = imageLoad(agents, slot_of(i)).xy;
    }
    // Written out, as compilers will not unroll a loop this long.
    after[0] = stepped(words[0], nursery);
    after[1] = stepped(words[1], nursery);
    after[2] = stepped(words[2], nursery);
    after[3] = stepped(words[3], nursery);
    for (int i = 0; i < AGENTS_AT_ONCE; i++) {
        imageAtomicAdd(counts, cell_of(after[i].place), 1u);
    }
    for (int i = 0; i < AGENTS_AT_ONCE; i++) {
        store(i, words[i], after[i]);
    }
}
