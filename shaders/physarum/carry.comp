// Carries the trail along the flow, or the agents would be swept off it. Whole cells move, by a
// rounding that changes each tick: that is right on average, and blurs nothing. Hair-fine veins
// would shiver at that, and are lost to the gentlest current, so SUBPIXEL interpolates, and follows
// all that carries the agents.
#include "current/current.glsl"
#include "lib/hash.glsl"
#include "physarum/between.glsl"
#include "physarum/cell.glsl"

layout(local_size_x = 64) in;
layout(binding = 0, r32ui) uniform writeonly uimage2D next_cells;

#ifdef SUBPIXEL
layout(binding = 0) uniform usampler2D cells;

uint carried_to(vec2 cell) {
    vec2 uv = (cell + 0.5) / grid;
    Corners from = corners_at(cells, uv - (flow_at(uv) + current_at(uv)) * grid.y / grid);
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        Cell corner = unpack_cell(from.bits[i]);
        sum += from.weights[i] * vec2(corner.trail, corner.crowding);
    }
    return pack_cell(Cell(sum.x, sum.y, 0.0, 0.0));
}
#else
layout(binding = 3, r32ui) uniform readonly uimage2D cells;
uniform uint seed;

uint carried_to(vec2 cell) {
    uint chance = seed;
    vec2 rounding = random_three(chance).xy * 0.98 + 0.01;
    vec2 from = cell + rounding - flow_at((cell + 0.5) / grid) * grid.y;
    return imageLoad(cells, ivec2(fract(from / grid) * grid)).r;
}
#endif

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    imageStore(next_cells, cell, uvec4(carried_to(vec2(cell))));
}
