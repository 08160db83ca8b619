// The table of src/nodes/parts/cube_cases.h.
layout(std430, binding = 1) readonly buffer Cases {
    uvec2 cases[];
};

int triangle_count(uvec2 edges) {
    return int(edges.y >> 28);
}

int first_edge_axis(uvec2 edges) {
    return int(edges.x >> 2 & 3u);
}

// Where it begins, in the cell.
ivec3 first_edge_corner(uvec2 edges) {
    int axis = first_edge_axis(edges);
    ivec3 sides = ivec3(0, edges.x & 1u, edges.x >> 1 & 1u);
    return axis == 0 ? sides : axis == 1 ? sides.zxy : sides.yzx;
}

uvec2 without_first_edge(uvec2 edges) {
    return uvec2(edges.x >> 4 | edges.y << 28, edges.y >> 4);
}
