// Deposit, decay, blur and the picture's averages in one pass. An invocation walks up a short
// column, so each row that it reads serves three cells.
#include "physarum/grid.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) uniform sampler2D trail;
layout(binding = 1) uniform usampler2D counts;
layout(binding = 0, r32f) uniform writeonly image2D next_trail;
layout(binding = 1, rg16f) uniform image2D crowding;

uniform float keep;

// Crowding is the count in a cell as a multiple of the mean.
const float SATURATED_CROWDING = 16.0;
const float MOST_CROWDING = 1000.0;
const vec2 AVERAGING_SHARES = vec2(0.4, 0.05);

struct Row {
    float blurred; // across only
    float crowding;
};

Row read_row(ivec3 columns, int y) {
    vec3 old;
    vec3 crowd;
    for (int i = 0; i < 3; i++) {
        old[i] = texelFetch(trail, ivec2(columns[i], y), 0).r;
        crowd[i] = float(int(texelFetch(counts, ivec2(columns[i], y), 0).r)) * per_mean_count;
    }
    vec3 laid = knob.deposit * min(log2(1.0 + crowd) / log2(1.0 + SATURATED_CROWDING), 1.0);
    return Row(dot(mix(laid, old, keep), vec3(0.25, 0.5, 0.25)), min(crowd[1], MOST_CROWDING));
}

void main() {
    ivec2 size = ivec2(grid);
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, TRAIL_ROWS_AT_ONCE);
    if (cell.x >= size.x) {
        return;
    }
    ivec3 columns = ivec3((cell.x > 0 ? cell.x : size.x) - 1, cell.x, cell.x + 1 < size.x ? cell.x + 1 : 0);
    Row below = read_row(columns, (cell.y > 0 ? cell.y : size.y) - 1);
    Row here = read_row(columns, cell.y);
    for (int end = min(cell.y + TRAIL_ROWS_AT_ONCE, size.y); cell.y < end; cell.y++) {
        Row above = read_row(columns, cell.y + 1 < size.y ? cell.y + 1 : 0);
        imageStore(next_trail, cell, vec4(0.25 * (below.blurred + above.blurred) + 0.5 * here.blurred));
        vec2 averages = mix(imageLoad(crowding, cell).rg, vec2(here.crowding), AVERAGING_SHARES);
        imageStore(crowding, cell, vec4(averages, 0.0, 0.0));
        below = here;
        here = above;
    }
}
