// One level of src/nodes/parts/isosurface.h: a lattice that takes every 2^level-th point of the field.
// A word holds a bit for each of 32 points along z, and so speaks for 31 cells at once.
#include "isosurface/cases.glsl"

const int CELLS_A_WORD = 31;
const uint OWN_BITS = 0x7fffffffu; // the top one is the next word's first

layout(std430, binding = 0) buffer Starts {
    int starts[]; // each word's first vertex; from `word_count` on, its first triangle
};
layout(std430, binding = 2) buffer Signs {
    uint signs[];
};
layout(std430, binding = 3) buffer Crossings {
    uvec4 crossings[]; // the edges along x, y and z that the surface cuts, and the cells
};
layout(std430, binding = 4) buffer Plan {
    uint draw_command[5];
    uint vertex_groups[3];
    int vertex_count;
    int level;
} plan;

uniform int level;
uniform int first_word;
uniform int word_count; // of all levels
uniform ivec3 words;

int index_of(ivec3 word) {
    return first_word + word.x + words.x * (word.y + words.y * word.z);
}

// The four columns of points round a word's cells.
uvec4 columns_round(ivec3 word) {
    ivec2 next = min(word.xy + 1, words.xy - 1);
    return uvec4(signs[index_of(word)], signs[index_of(ivec3(next.x, word.yz))],
                 signs[index_of(ivec3(word.x, next.y, word.z))], signs[index_of(ivec3(next, word.z))]);
}

uvec2 case_of(uvec4 columns, int bit) {
    uvec4 pairs = columns >> bit;
    uvec4 corners = ((pairs & 1u) | (pairs & 2u) << 3) << uvec4(0, 1, 2, 3);
    return cases[corners.x | corners.y | corners.z | corners.w];
}
