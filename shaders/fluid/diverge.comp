// What flows out of each cell. The solve starts from no pressure.
#include "fluid/faces.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    vec2 outflow = vec2(given_at(cell + ivec2(1, 0)).x, given_at(cell + ivec2(0, 1)).y) - given_at(cell);
    imageStore(sources, cell, vec4(outflow.x + outflow.y));
    imageStore(pressures, cell, vec4(0.0));
}
