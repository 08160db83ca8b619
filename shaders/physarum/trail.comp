// Deposit, decay, blur and the cell's look in one pass. An invocation walks up a strip four cells
// wide, so that each cell it reads serves several that it writes.
#include "physarum/grid.glsl"
#include "physarum/look.glsl"

layout(local_size_x = 64) in;
layout(binding = 0, r32f) uniform writeonly image2D next_trail;
layout(binding = 1, r32ui) uniform uimage2D looks;
layout(binding = 2, r32ui) uniform readonly uimage2D counts;
layout(binding = 3, r32f) uniform readonly image2D trail;

uniform float keep;
uniform float per_mean_count; // 1 / the mean number of agents in a cell

// Crowding is the count in a cell as a multiple of the mean.
const float SATURATED_CROWDING = 16.0;
const float MOST_CROWDING = 1000.0;
const float NEWEST_SHARE = 0.4;

struct Weights {
    float keep;
    float lay;
    float crowding;
    float slope;
    float growth;
};

// One row of the strip, after deposit and decay.
struct Row {
    vec4 blurred; // across only
    vec4 rising;  // from left to right
    vec4 old;
    vec4 crowding;
};

Row read_row(ivec2 start, ivec2 size, Weights weights) {
    int y = start.y < 0 ? size.y - 1 : start.y < size.y ? start.y : 0;
    vec3 cells[6]; // new trail, old trail, crowding
    for (int i = 0; i < 6; i++) {
        int x = start.x + i - 1;
        ivec2 cell = ivec2(x < 0 ? size.x - 1 : x < size.x ? x : 0, y);
        float old = imageLoad(trail, cell).r;
        float crowding = float(int(imageLoad(counts, cell).r)) * weights.crowding;
        float laid = log2(1.0 + min(crowding, SATURATED_CROWDING));
        cells[i] = vec3(weights.keep * old + weights.lay * laid, old, crowding);
    }
    vec4 left = vec4(cells[0].x, cells[1].x, cells[2].x, cells[3].x);
    vec4 middle = vec4(left.yzw, cells[4].x);
    vec4 right = vec4(middle.yzw, cells[5].x);
    return Row(0.25 * (left + right) + 0.5 * middle, right - left,
               vec4(cells[1].y, cells[2].y, cells[3].y, cells[4].y),
               vec4(cells[1].z, cells[2].z, cells[3].z, cells[4].z));
}

// OpenGL drops what is stored past the image's edge.
void write_row(ivec2 start, Row below, Row here, Row above, Weights weights) {
    vec4 blurred = 0.25 * (below.blurred + above.blurred) + 0.5 * here.blurred;
    vec4 across = 0.25 * (below.rising + above.rising) + 0.5 * here.rising;
    vec4 slope = (across + below.blurred - above.blurred) * weights.slope;
    vec4 growth = (blurred - here.old) * weights.growth;
    for (int i = 0; i < 4; i++) {
        ivec2 cell = start + ivec2(i, 0);
        float crowding = mix(unpack_look(imageLoad(looks, cell).r).crowding,
                             min(here.crowding[i], MOST_CROWDING), NEWEST_SHARE);
        imageStore(next_trail, cell, vec4(blurred[i]));
        imageStore(looks, cell, uvec4(pack_look(Look(crowding, slope[i], growth[i]))));
    }
}

void main() {
    Weights weights = Weights(keep, (1.0 - keep) * knob.deposit / log2(1.0 + SATURATED_CROWDING),
                              per_mean_count, sqrt(grid.y) * 0.12 / knob.deposit,
                              4.0 / ((1.0 - keep) * knob.deposit));
    ivec2 size = ivec2(grid);
    ivec2 start = ivec2(gl_GlobalInvocationID.xy) * CELLS_AT_ONCE;
    Row below = read_row(start - ivec2(0, 1), size, weights);
    Row here = read_row(start, size, weights);
    for (int i = 0; i < CELLS_AT_ONCE.y; i++, start.y++) {
        Row above = read_row(start + ivec2(0, 1), size, weights);
        write_row(start, below, here, above, weights);
        below = here;
        here = above;
    }
}
