// Adds the coarser level's correction.
#include "fluid/pressure.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
layout(binding = 0) uniform sampler2D correction;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    // The sampler repeats the edge, which is right only for a wall.
    vec2 shares = 1.0 + edges_at(cell) * 0.25 * (mirror - 1.0);
    float added = textureLod(correction, (vec2(cell) + 0.5) / grid, 0.0).x * shares.x * shares.y;
    imageStore(pressures, cell, imageLoad(pressures, cell) + added);
}
