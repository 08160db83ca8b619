// Gives each place an equal stretch of the nursery's light, and finds a cell within it.
#include "lib/hash.glsl"

layout(local_size_x = 64) in;
layout(binding = 0, rgba32f) uniform writeonly image2D places;
layout(std430, binding = 0) readonly buffer Sums {
    uint light_before[];
};
uniform vec2 cells;
uniform uint seed;

void main() {
    ivec2 slot = ivec2(gl_GlobalInvocationID.xy);
    ivec2 slots = imageSize(places);
    int index = slot.y * slots.x + slot.x;
    int low = 0;
    int high = int(cells.x) * int(cells.y);
    uint total = light_before[high];
    float share = (float(index) + hash_to_unit(hash_mix(uint(index) ^ seed))) / float(slots.x * slots.y);
    uint wanted = min(uint(share * float(total)), total - 1u);
    while (high - low > 1) {
        int middle = (low + high) / 2;
        bool is_later = light_before[middle] <= wanted;
        low = is_later ? middle : low;
        high = is_later ? high : middle;
    }
    imageStore(places, slot, vec4(low % int(cells.x), low / int(cells.x), total > 0u, 0.0));
}
