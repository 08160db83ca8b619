// The velocities through a cell's left and lower faces, before the pressure has acted.
#include "fluid/pressure.glsl"

layout(binding = 2, rg32f) uniform readonly image2D given;

vec2 given_at(ivec2 cell) {
    vec2 on_edge = vec2(equal(cell, ivec2(0))) + vec2(equal(cell, ivec2(grid)));
    return imageLoad(given, cell).xy * (1.0 - on_edge * max(mirror, 0.0));
}
