// An agent in 8 bytes. The top 24 bits of each word are its place across the frame, so the edges
// wrap by overflow; the two low bytes together are its heading.
#include "lib/maths.glsl"
#include "physarum/grid.glsl"

struct Agent {
    uvec2 place; // the low byte of each is zero
    float heading;
};

uniform int agent_count;
uniform uint seed;

const float PLACES = 16777216.0;

Agent unpack_agent(uvec2 words) {
    uint heading = ((words.x & 255u) << 8) | (words.y & 255u);
    return Agent(words & ~255u, float(int(heading)) * (TAU / 65536.0));
}

uvec4 pack_agent(Agent agent) {
    uint heading = uint(int(round(agent.heading * (65536.0 / TAU))));
    return uvec4(agent.place | (uvec2(heading >> 8, heading) & 255u), 0u, 0u);
}

vec2 uv_of(uvec2 place) {
    return vec2(ivec2(place >> 8)) / PLACES;
}

// `offset` is in frame heights.
uvec2 moved(uvec2 place, vec2 offset) {
    return place + (uvec2(ivec2(offset * vec2(grid.y / grid.x * PLACES, PLACES))) << 8);
}

// `precise`, as the sort relies on every pass putting an agent in the same cell.
ivec2 cell_of(uvec2 place) {
    precise vec2 cell = min(uv_of(place) * grid, grid - 1.0);
    return ivec2(cell);
}

int agent_index(ivec2 slot) {
    return slot.y * AGENTS_A_ROW + slot.x;
}

ivec2 agent_slot(uint index) {
    return ivec2(index % uint(AGENTS_A_ROW), index / uint(AGENTS_A_ROW));
}
