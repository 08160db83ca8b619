// Writes the chosen level's triangles, and for each vertex the edge that it lies on.
#include "isosurface/level.glsl"

layout(local_size_x = 16, local_size_y = 4) in;
layout(std430, binding = 5) writeonly buffer Vertices {
    ivec4 vertices[]; // for now, a point and an axis
};
layout(std430, binding = 6) writeonly buffer Indices {
    int indices[];
};

// The cut edges along one axis of up to four columns, and the first vertex of each.
struct Edges {
    uvec4 cuts;
    ivec4 firsts;
};

// A word's vertices run by axis, then along z.
ivec3 firsts_of(int index, uvec3 cut, int first_vertex) {
    ivec2 counts = bitCount(cut.xy);
    return starts[index] - first_vertex + ivec3(0, counts.x, counts.x + counts.y);
}

// For x, y and z, with the columns in the order in which a case numbers their edges.
Edges[3] edges_round(ivec3 word, int first_vertex) {
    uvec3 cuts[4];
    ivec3 firsts[4];
    for (int i = 0; i < 4; i++) {
        int index = index_of(min(word + ivec3(i & 1, i >> 1, 0), words - 1));
        cuts[i] = crossings[index].xyz;
        firsts[i] = firsts_of(index, cuts[i], first_vertex);
    }
    return Edges[](Edges(uvec2(cuts[0].x, cuts[2].x).xyxy, ivec2(firsts[0].x, firsts[2].x).xyxy),
                   Edges(uvec2(cuts[0].y, cuts[1].y).xxyy, ivec2(firsts[0].y, firsts[1].y).xxyy),
                   Edges(uvec4(cuts[0].z, cuts[1].z, cuts[2].z, cuts[3].z),
                         ivec4(firsts[0].z, firsts[1].z, firsts[2].z, firsts[3].z)));
}

// `rise` is 1 for an edge on the cell's far side, which for a word's last cell is in the next word.
ivec4 vertices_at(Edges edges, Edges beyond, int bit, ivec4 rise) {
    ivec4 own = edges.firsts + bitCount(edges.cuts & ((uvec4(1u) << (bit + rise)) - 1u));
    return own + (beyond.firsts - own) * rise * int(bit == CELLS_A_WORD - 1);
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

    if (cut.w == 0u) {
        return;
    }
    uvec4 columns = columns_round(word);
    Edges own[3] = edges_round(word, first_vertex);
    Edges beyond[3] = own;
    if (findMSB(cut.w) == CELLS_A_WORD - 1) {
        beyond = edges_round(word + ivec3(0, 0, 1), first_vertex);
    }
    int next = 3 * (starts[word_count + index] - starts[word_count + first_word]);
    for (uint left = cut.w; left != 0u; left &= left - 1u) {
        int bit = findLSB(left);
        ivec4 along_x = vertices_at(own[0], beyond[0], bit, ivec4(0, 0, 1, 1));
        ivec4 along_y = vertices_at(own[1], beyond[1], bit, ivec4(0, 1, 0, 1));
        ivec4 along_z = vertices_at(own[2], beyond[2], bit, ivec4(0));
        uvec2 edges = case_of(columns, bit);
        for (int end = next + 3 * triangle_count(edges); next < end; next += 3) {
            for (int i = 0; i < 3; i++) {
                int axis = first_edge_axis(edges);
                ivec4 along = axis == 0 ? along_x : axis == 1 ? along_y : along_z;
                indices[next + i] = along[edges.x & 3u];
                edges = without_first_edge(edges);
            }
        }
    }
}
