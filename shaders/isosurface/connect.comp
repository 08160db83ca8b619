// Writes the chosen level's triangles, and for each vertex the edge that it lies on.
#include "isosurface/level.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
layout(std430, binding = 5) writeonly buffer Vertices {
    ivec4 vertices[]; // for now, a point and an axis
};
layout(std430, binding = 6) writeonly buffer Indices {
    int indices[];
};

// A word's vertices run by axis, then along z.
int first_edge_vertex(uvec2 edges, ivec3 word, int bit, int first_vertex) {
    int axis = first_edge_axis(edges);
    ivec3 corner = first_edge_corner(edges);
    bit += corner.z;
    int index = index_of(word + ivec3(corner.xy, bit == CELLS_A_WORD));
    uint below = (1u << (bit == CELLS_A_WORD ? 0 : bit)) - 1u;
    uvec3 earlier = axis == 0 ? uvec3(below, 0u, 0u) : axis == 1 ? uvec3(~0u, below, 0u) : uvec3(~0u, ~0u, below);
    ivec3 counts = bitCount(crossings[index].xyz & earlier);
    return starts[index] - first_vertex + counts.x + counts.y + counts.z;
}

void main() {
    ivec3 word = ivec3(gl_GlobalInvocationID);
    if (level != plan.level || any(greaterThanEqual(word, words))) {
        return;
    }
    int index = index_of(word);
    uvec4 cut = crossings[index];
    int first_vertex = starts[first_word];
    int vertex = starts[index] - first_vertex;
    for (int axis = 0; axis < 3; axis++) {
        for (uint left = cut[axis]; left != 0u; left &= left - 1u) {
            vertices[vertex++] = ivec4(word.xy, word.z * CELLS_A_WORD + findLSB(left), axis);
        }
    }

    uvec4 columns = columns_round(word);
    int next = 3 * (starts[word_count + index] - starts[word_count + first_word]);
    for (uint left = cut.w; left != 0u; left &= left - 1u) {
        int bit = findLSB(left);
        uvec2 edges = case_of(columns, bit);
        for (int end = next + 3 * triangle_count(edges); next < end; next++) {
            indices[next] = first_edge_vertex(edges, word, bit, first_vertex);
            edges = without_first_edge(edges);
        }
    }
}
