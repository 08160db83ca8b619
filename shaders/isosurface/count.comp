// How many vertices and triangles each word has.
#include "isosurface/level.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

void main() {
    ivec3 word = ivec3(gl_GlobalInvocationID);
    if (any(greaterThanEqual(word, words))) {
        return;
    }
    uvec4 columns = columns_round(word);
    uint some = columns.x | columns.y | columns.z | columns.w;
    uint every = columns.x & columns.y & columns.z & columns.w;
    uint cells = (some | some >> 1) & ~(every & every >> 1);
    uvec4 cut = uvec4(columns.x ^ uvec3(columns.yz, columns.x >> 1), cells) & OWN_BITS;

    int triangles = 0;
    for (uint left = cut.w; left != 0u; left &= left - 1u) {
        triangles += triangle_count(case_of(columns, findLSB(left)));
    }
    ivec3 vertices = bitCount(cut.xyz);
    int index = index_of(word);
    crossings[index] = cut;
    starts[index] = vertices.x + vertices.y + vertices.z;
    starts[word_count + index] = triangles;
}
