// Textbook marching cubes: every cell reads its corners, and appends whole triangles.
#include "isosurface/cases.glsl"
#include "isosurface/field.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(std430, binding = 0) buffer Count {
    int vertex_count;
};
layout(std430, binding = 2) writeonly buffer Vertices {
    uvec4 vertices[];
};

void main() {
    ivec3 cell = ivec3(gl_GlobalInvocationID);
    ivec3 last = imageSize(field) - 1;
    uint inside = 0u;
    for (int corner = 0; corner < 8; corner++) {
        inside |= uint(field_at(cell + (ivec3(corner, corner >> 1, corner >> 2) & 1), last) > 0.0) << corner;
    }
    uvec2 edges = cases[inside];
    int count = 3 * triangle_count(edges);
    if (count == 0) {
        return;
    }
    int first = atomicAdd(vertex_count, count);
    for (int i = first; i < min(first + count, vertices.length()); i++) {
        ivec3 from = cell + first_edge_corner(edges);
        vertices[i] = vertex_between(from, from + ivec3(equal(ivec3(first_edge_axis(edges)), ivec3(0, 1, 2))), last);
        edges = without_first_edge(edges);
    }
}
