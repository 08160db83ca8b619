// Finds each point's cell, and counts it there.
#include "neighbours/grid.glsl"

layout(local_size_x = 128) in;
layout(std430, binding = 1) writeonly buffer Entries {
    ivec2 entries[];
};
layout(std430, binding = 4) readonly buffer Places {
    vec4 places[];
};

void main() {
    int point = int(gl_GlobalInvocationID.x);
    if (point < point_count) {
        int cell = index_of(cell_at(in_cells(places[point].xyz)));
        entries[point] = ivec2(cell, point);
        atomicAdd(cell_starts[cell], 1);
    }
}
