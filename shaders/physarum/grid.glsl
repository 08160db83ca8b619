// The grid that the mould lives on.

// src/nodes/physarum.c has the same.
const int AGENTS_A_ROW = 1024;
const int AGENTS_AT_ONCE = 4;
const ivec2 TILE_CELLS = ivec2(32, 8);
const ivec2 CELLS_AT_ONCE = ivec2(4, 4);

uniform vec2 grid; // in cells

int tile_index(ivec2 tile) {
    return tile.y * ((int(grid.x) + TILE_CELLS.x - 1) / TILE_CELLS.x) + tile.x;
}

// From the attractor to `uv`, in frame heights.
vec2 from_attractor(vec2 uv) {
    return (uv - 0.5) * vec2(grid.x / grid.y, 1.0) - knob.attractor * 0.01;
}
