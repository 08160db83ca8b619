// The grid that the mould lives on, and the burst waves that cross it.

// src/nodes/physarum.c has the same three.
const int AGENTS_A_ROW = 4096;
const int TILE_CELLS = 16;
const int TRAIL_ROWS_AT_ONCE = 8;

uniform vec2 grid;            // in cells
uniform float per_mean_count; // 1 / the mean number of agents in a cell
uniform vec4 wave_radius;     // in frame heights
uniform vec4 wave_strength;

const float WAVE_HALF_WIDTH = 0.16;

int tile_index(ivec2 tile) {
    return tile.y * ((int(grid.x) + TILE_CELLS - 1) / TILE_CELLS) + tile.x;
}

// From the attractor to `uv`, in frame heights.
vec2 from_attractor(vec2 uv) {
    return (uv - 0.5) * vec2(grid.x / grid.y, 1.0) - knob.attractor * 0.01;
}

// How much of the waves is passing at this distance from the attractor.
float waves_at(float radius) {
    vec4 offset = (radius - wave_radius) / WAVE_HALF_WIDTH;
    vec4 bump = max(1.0 - offset * offset, 0.0);
    return dot(bump * bump, wave_strength);
}
