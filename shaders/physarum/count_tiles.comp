// Adds up the agents in each tile of cells.
#include "physarum/grid.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 1, r32ui) uniform readonly uimage2D counts;
layout(std430, binding = 0) writeonly buffer Tiles {
    uint tile_totals[];
};

void main() {
    ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
    ivec2 first = tile * TILE_CELLS;
    ivec2 end = min(first + TILE_CELLS, ivec2(grid));
    if (any(greaterThanEqual(first, end))) {
        return;
    }
    uint total = 0u;
    for (int y = first.y; y < end.y; y++) {
        for (int x = first.x; x < end.x; x++) {
            total += imageLoad(counts, ivec2(x, y)).r;
        }
    }
    tile_totals[tile_index(tile)] = total;
}
