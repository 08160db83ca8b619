// An agent in 8 bytes. The top 24 bits of each word are its place across the frame, so the edges
// wrap by overflow; the two low bytes together are its heading.
#include "physarum/grid.glsl"

struct Agent {
    uvec2 place;   // the low byte of each is zero
    float heading; // in turns
};

uniform uint seed;

const float PLACES = 16777216.0;

Agent unpack_agent(uvec2 words) {
    uint heading = ((words.x & 255u) << 8) | (words.y & 255u);
    return Agent(words & ~255u, float(int(heading)) / 65536.0);
}

uvec4 pack_agent(Agent agent) {
    uint heading = uint(int(roundEven(agent.heading * 65536.0)));
    return uvec4(agent.place | (uvec2(heading >> 8, heading) & 255u), 0u, 0u);
}

// Cosine and sine from a parabola, to 0.1%. Unlike the built-in ones, it takes any angle with the
// same accuracy on every driver.
vec2 toward(float turns) {
    vec2 along = fract(turns + vec2(0.75, 0.5)) * 2.0 - 1.0;
    vec2 arch = 4.0 * along * (1.0 - abs(along));
    return arch * (0.776 + 0.224 * abs(arch));
}

vec2 uv_of(uvec2 place) {
    return vec2(ivec2(place >> 8)) / PLACES;
}

// `offset` is in frame heights.
uvec2 moved(uvec2 place, vec2 offset) {
    return place + (uvec2(ivec2(offset * vec2(grid.y / grid.x * PLACES, PLACES))) << 8);
}

// `precise`, as the sort relies on both its passes putting an agent in the same cell. With 23 bits, no
// product rounds up to the edge.
ivec2 cell_of(uvec2 place) {
    precise vec2 cell = vec2(ivec2(place >> 9)) * (grid * (2.0 / PLACES));
    return ivec2(cell);
}

// Of its sensor distance, sensor angle, turn angle and step size, on a trail of this density.
vec4 dense_multiples(float density) {
    vec4 dense = vec4(knob.sensor_distance_dense, knob.sensor_angle_dense, knob.turn_angle_dense,
                      knob.step_size_dense);
    vec4 curve = vec4(knob.sensor_distance_curve, knob.sensor_angle_curve, knob.turn_angle_curve,
                      knob.step_size_curve);
    return 1.0 + (dense - 1.0) * exp2(curve * log2(clamp(density, 1e-4, 1.0)));
}

ivec2 agent_slot(uint index) {
    return ivec2(index % uint(AGENTS_A_ROW), index / uint(AGENTS_A_ROW));
}
