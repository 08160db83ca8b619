// One level of the pressure's equation: in each cell, the four neighbours' sum less four times its
// own is the source.
layout(binding = 0, r32f) uniform coherent image2D pressures;
layout(binding = 1, r32f) uniform image2D sources;
uniform vec2 grid;
// Beyond an edge lies the edge's own pressure times this: 1 at a wall, and -1 where it is open.
uniform float mirror;

// OpenGL reads 0 outside an image.
float neighbours_sum(ivec2 cell) {
    return imageLoad(pressures, cell + ivec2(1, 0)).x + imageLoad(pressures, cell - ivec2(1, 0)).x +
           imageLoad(pressures, cell + ivec2(0, 1)).x + imageLoad(pressures, cell - ivec2(0, 1)).x;
}

// Along each axis, how many of a cell's faces lie on an edge.
vec2 edges_at(ivec2 cell) {
    return vec2(equal(cell, ivec2(0))) + vec2(equal(cell, ivec2(grid) - 1));
}

float own_weight(ivec2 cell) {
    vec2 edges = edges_at(cell);
    return 4.0 - mirror * (edges.x + edges.y);
}
