// The plain method: 16-byte agents in no order, which deposit into the image that they sense.
#include "lib/hash.glsl"
#include "lib/maths.glsl"

layout(local_size_x = 128) in;
layout(std430, binding = 0) buffer Agents {
    vec4 agents[]; // position in cells, direction
};
layout(binding = 0, r32ui) uniform uimage2D trail;
uniform uint seed;
uniform vec4 rule; // sensor distance, sensor angle, turn angle, step size

const uint DEPOSIT = 1000u;

vec2 wrapped(vec2 position) {
    vec2 size = vec2(imageSize(trail));
    return min(mod(position, size), size - 0.001);
}

uint trail_at(vec2 position) {
    return imageLoad(trail, ivec2(wrapped(position))).r;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    uint chance = hash_mix(index) ^ seed;
#ifdef SEED
    vec2 place = vec2(random(chance), random(chance)) * vec2(imageSize(trail));
    agents[index] = vec4(place, direction_of(random(chance) * TAU));
#else
    vec4 agent = agents[index];
    vec2 side = direction_of(rule.y);
    uint ahead = trail_at(agent.xy + agent.zw * rule.x);
    uint left = trail_at(agent.xy + turned(agent.zw, side) * rule.x);
    uint right = trail_at(agent.xy + turned(agent.zw, vec2(side.x, -side.y)) * rule.x);

    float turn = sign(float(left) - float(right));
    if (ahead > left && ahead > right) {
        turn = 0.0;
    } else if (ahead < left && ahead < right) {
        turn = random(chance) < 0.5 ? 1.0 : -1.0;
    }
    agent.zw = turned(agent.zw, direction_of(turn * rule.z));
    agent.xy = wrapped(agent.xy + agent.zw * rule.w);
    agents[index] = agent;
    imageAtomicAdd(trail, ivec2(agent.xy), DEPOSIT);
#endif
}
