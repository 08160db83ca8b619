// Copies the points into sorted order, so that neighbours lie together in memory.
#include "neighbours/grid.glsl"

layout(local_size_x = 128) in;
layout(std430, binding = 1) readonly buffer Entries {
    ivec2 entries[];
};
layout(std430, binding = 4) readonly buffer Places {
    vec4 places[];
};
layout(std430, binding = 5) readonly buffer Motions {
    vec4 motions[];
};

void main() {
    int slot = int(gl_GlobalInvocationID.x);
    if (slot < point_count) {
        int point = entries[slot].y;
        imageStore(sorted_places, texel_of(slot), vec4(places[point].xyz, float(point)));
        imageStore(sorted_motions, texel_of(slot), motions[point]);
    }
}
