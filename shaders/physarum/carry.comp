// Carries the trail along the flow, or the agents would be swept off it. Whole cells move, by a
// rounding that changes each tick: that is right on average, and blurs nothing.
#include "current/current.glsl"
#include "lib/hash.glsl"
#include "physarum/grid.glsl"

layout(local_size_x = 64) in;
layout(binding = 0, r32ui) uniform writeonly uimage2D next_cells;
layout(binding = 3, r32ui) uniform readonly uimage2D cells;
uniform uint seed;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    uint chance = seed;
    vec2 rounding = random_three(chance).xy * 0.98 + 0.01;
    vec2 from = vec2(cell) + rounding - flow_at((vec2(cell) + 0.5) / grid) * grid.y;
    imageStore(next_cells, cell, imageLoad(cells, ivec2(fract(from / grid) * grid)));
}
