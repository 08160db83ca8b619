// The light in each cell of the nursery, as a whole number, so that its sums are exact.
#include "lib/color.glsl"

layout(local_size_x = 32, local_size_y = 2) in;
layout(binding = 0) uniform sampler2D picture;
layout(std430, binding = 0) writeonly buffer Weights {
    uint weights[];
};
uniform vec2 cells;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(cell, ivec2(cells)))) {
        float presence = presence_over(picture, (vec2(cell) + 0.5) / cells, cells);
        weights[cell.y * int(cells.x) + cell.x] = uint(presence * presence * 255.0);
    }
}
