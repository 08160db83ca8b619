// Which points are inside. This is the only pass that reads the whole field.
#include "isosurface/field.glsl"
#include "isosurface/level.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

void main() {
    ivec3 word = ivec3(gl_GlobalInvocationID);
    ivec3 last = imageSize(field) - 1;
    ivec3 point = ivec3(word.xy, word.z * CELLS_A_WORD) << level;
    uint inside = 0u;
    for (int bit = 0; bit < 32; bit++) { // OpenGL reads zero past the edge
        inside |= uint(imageLoad(field, point + ivec3(0, 0, bit << level)).r > 0.0) << bit;
    }
    // As for `field_at`, the outermost points are outside.
    int inner_bits = clamp(((last.z - 1 - point.z) >> level) + 1, 0, 32);
    inside = (inner_bits < 32 ? inside & ((1u << inner_bits) - 1u) : inside) & ~uint(word.z == 0);
    inside *= uint(all(greaterThan(point.xy, ivec2(0))) && all(lessThan(point.xy, last.xy)));
    if (all(lessThan(word, words))) {
        signs[index_of(word)] = inside;
    }
}
