// Plans to build this level, if it fits.
#include "isosurface/level.glsl"

layout(local_size_x = 1) in;
uniform int most_vertices;
uniform int most_triangles;

void main() {
    int end = first_word + words.x * words.y * words.z;
    int vertices = starts[end] - starts[first_word];
    int triangles = starts[word_count + end] - starts[word_count + first_word];
    if (vertices <= most_vertices && triangles <= most_triangles) {
        plan.draw_command = uint[](uint(3 * triangles), 1u, 0u, 0u, 0u);
        plan.vertex_groups = uint[](uint(vertices + 63) / 64u, 1u, 1u); // of place.comp
        plan.vertex_count = vertices;
        plan.level = level;
    }
}
