// The grid of src/nodes/parts/neighbours.h. A point's slot is its place in the sorted order.
const ivec3 CELLS = ivec3(64, 32, 32);

layout(std430, binding = 0) buffer CellStarts {
    int cell_starts[];
};
layout(rgba32f, binding = 0) uniform image2D sorted_places;
layout(rgba32f, binding = 1) uniform image2D sorted_motions;
uniform int point_count;
uniform vec3 cells_a_unit;

ivec2 texel_of(int slot) {
    return ivec2(slot & 511, slot >> 9);
}

// The position, and the point's number as w.
vec4 place_in(int slot) {
    return imageLoad(sorted_places, texel_of(slot));
}

vec4 motion_in(int slot) {
    return imageLoad(sorted_motions, texel_of(slot));
}

vec3 in_cells(vec3 position) {
    return position * cells_a_unit + vec3(CELLS / 2);
}

// The outermost cells reach to infinity. The second clamp is for NaN.
ivec3 cell_at(vec3 coordinates) {
    return clamp(ivec3(clamp(coordinates, vec3(0.0), vec3(CELLS))), ivec3(0), CELLS - 1);
}

int index_of(ivec3 cell) {
    return cell.x + CELLS.x * (cell.y + CELLS.y * cell.z);
}
