// Sorts one shift of the agents by tile: every SHIFTS-th row, from `shift` on. RANK sets each aside
// with its place in its tile; after a prefix sum over the tiles, the other pass puts them back.
#include "physarum/agent.glsl"

layout(local_size_x = 128) in;
layout(binding = 0, rg32ui) uniform uimage2D agents;
layout(binding = 1, rg16f) uniform image2D velocities;
layout(binding = 2, rgba32ui) uniform uimage2D aside; // the agent, its velocity and its rank
layout(std430, binding = 0) buffer Tiles {
    uint tiles[];
};
uniform int shift;

int tile_of(uvec2 words) {
    ivec2 tile = cell_of(words) / TILE_CELLS;
    return tile.y * ((int(grid.x) + TILE_CELLS.x - 1) / TILE_CELLS.x) + tile.x;
}

ivec2 among_all(ivec2 slot) {
    return ivec2(slot.x, slot.y * SHIFTS + shift);
}

void main() {
    ivec2 own = ivec2(gl_GlobalInvocationID.xy);
#ifdef RANK
    uvec4 kept = uvec4(imageLoad(agents, among_all(own)).xy, 0u, 0u);
#ifdef HEAVY
    kept.z = packHalf2x16(imageLoad(velocities, among_all(own)).xy);
#endif
    kept.w = atomicAdd(tiles[tile_of(kept.xy)], 1u);
    imageStore(aside, own, kept);
#else
    uvec4 kept = imageLoad(aside, own);
    ivec2 slot = among_all(agent_slot(tiles[tile_of(kept.xy)] + kept.w));
    imageStore(agents, slot, kept);
#ifdef HEAVY
    imageStore(velocities, slot, unpackHalf2x16(kept.z).xyxy);
#endif
#endif
}
