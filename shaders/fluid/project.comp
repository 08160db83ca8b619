// Takes the pressure's slope from the velocity, and writes that at the cells' centres too.
#include "fluid/faces.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
layout(binding = 3, rg32f) uniform writeonly image2D result;
layout(binding = 4, rg16f) uniform writeonly image2D flow;

float pressure_at(ivec2 cell) {
    ivec2 inside = clamp(cell, ivec2(0), ivec2(grid) - 1);
    return imageLoad(pressures, inside).x * (cell.x == inside.x ? 1.0 : mirror) * (cell.y == inside.y ? 1.0 : mirror);
}

vec2 projected(ivec2 cell) {
    return given_at(cell) - pressure_at(cell) + vec2(pressure_at(cell - ivec2(1, 0)), pressure_at(cell - ivec2(0, 1)));
}

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    vec2 own = projected(cell);
    vec2 next = vec2(projected(cell + ivec2(1, 0)).x, projected(cell + ivec2(0, 1)).y);
    imageStore(result, cell, vec4(own, 0.0, 0.0));
    imageStore(flow, cell, vec4(0.5 * (own + next), 0.0, 0.0));
}
