// One step of each agent: sense, turn, move and be counted. With SORT, it is also stored among
// the other agents of its tile.
#include "physarum/spawn.glsl"

layout(local_size_x = 128) in;
layout(binding = 0, rg32ui) uniform uimage2D agents;
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(binding = 0) uniform sampler2D trail;

#ifdef SORT
layout(binding = 2, rg32ui) uniform writeonly uimage2D sorted_agents;
layout(std430, binding = 0) buffer Tiles {
    uint next_in_tile[];
};
#endif

float trail_at(uvec2 place) {
    return texelFetch(trail, cell_of(place), 0).r;
}

// Sensor distance, sensor angle, turn angle and step size on a trail of this density, in frame
// heights and radians.
vec4 rule_at(float density) {
    vec4 sparse = vec4(knob.sensor_distance, knob.sensor_angle, knob.turn_angle, knob.step_size);
    vec4 dense = vec4(knob.sensor_distance_dense, knob.sensor_angle_dense, knob.turn_angle_dense,
                      knob.step_size_dense);
    vec4 curve = vec4(knob.sensor_distance_curve, knob.sensor_angle_curve, knob.turn_angle_curve,
                      knob.step_size_curve);
    vec4 units = vec4(knob.scale * 0.01, TAU / 360.0, TAU / 360.0, knob.scale * 0.01);
    vec4 rule = sparse * units * mix(vec4(1.0), dense, exp2(curve * log2(clamp(density, 1e-9, 1.0))));
    return min(rule, vec4(1.0, TAU / 2.0, TAU / 2.0, 0.25));
}

// Jones's choice: 1 turns left, -1 right and 0 goes on.
float choose_turn(Agent agent, float reach, float angle, bool coin) {
    vec2 forward = direction_of(agent.heading) * reach;
    vec2 side = direction_of(angle);
    float ahead = trail_at(moved(agent.place, forward));
    float left = trail_at(moved(agent.place, turned(forward, side)));
    float right = trail_at(moved(agent.place, turned(forward, vec2(side.x, -side.y))));
    if (ahead > left && ahead > right) {
        return 0.0;
    }
    if (ahead < left && ahead < right) {
        return coin ? 1.0 : -1.0;
    }
    return sign(left - right);
}

// How far the attractor, the drift and the waves carry an agent in one step.
vec2 current_at(uvec2 place) {
    vec2 offset = from_attractor(uv_of(place));
    float radius = length(offset);
    // Rises from nothing at the centre to 1 at the attractor's size, then fades.
    vec2 scaled = offset / (knob.attractor_size * 0.01);
    vec2 field = 2.0 * scaled / (1.0 + dot(scaled, scaled));
    vec2 speed = knob.drift - knob.attraction * field + knob.swirl * vec2(-field.y, field.x);
    // A whole wave shoves by `burst_force`, however fast it passes.
    float shove = knob.burst_force * knob.burst_speed * 0.01 / WAVE_HALF_WIDTH * waves_at(radius);
    return (speed + offset * (shove / (radius + WAVE_HALF_WIDTH))) * (0.01 * TICK_SECONDS);
}

void main() {
    ivec2 slot = ivec2(gl_GlobalInvocationID.xy);
    if (agent_index(slot) >= agent_count) {
        return;
    }
    uvec2 words = imageLoad(agents, slot).xy;
    Agent before = unpack_agent(words);
    uint mixed = hash_mix(words.x ^ seed);
    uint chance = hash_mix(words.y ^ mixed);

    vec4 rule = rule_at(trail_at(before.place));
    Agent agent = before;
    agent.heading += rule.z * choose_turn(before, rule.x, rule.y, (chance & 1u) != 0u);
    agent.place = moved(agent.place, direction_of(agent.heading) * rule.w + current_at(agent.place));
    if (hash_to_unit(chance) < knob.respawn * TICK_SECONDS) {
        agent = spawn_agent(uvec2(mixed, hash_mix(chance + mixed)));
    }
    imageAtomicAdd(counts, cell_of(agent.place), 1u);

#ifdef SORT
    // The tiles were counted before this step, so it is the old place that has room reserved.
    uint index = atomicAdd(next_in_tile[tile_index(cell_of(before.place) / TILE_CELLS)], 1u);
    imageStore(sorted_agents, agent_slot(index), pack_agent(agent));
#else
    imageStore(agents, slot, pack_agent(agent));
#endif
}
