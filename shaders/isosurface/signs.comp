// Which points are inside. This is the only pass that reads the whole field.
#include "isosurface/field.glsl"
#include "isosurface/level.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

void main() {
    ivec3 word = ivec3(gl_GlobalInvocationID);
    ivec3 last = imageSize(field) - 1;
    ivec3 point = ivec3(word.xy, word.z * CELLS_A_WORD) << level;
    int stride = 1 << level;
    uint inside = 0u;
    for (int bit = 0; bit < 32; bit++) {
        inside |= uint(field_at(point, last) > 0.0) << bit;
        point.z += stride;
    }
    if (all(lessThan(word, words))) {
        signs[index_of(word)] = inside;
    }
}
