// Worley's cell noise, on a lattice that repeats after `period`.
#include "lib/curl.glsl"

struct Cell {
    vec3 offset; // from its point
    float name;  // in 0..1
};

Cell nearest_cell(vec3 position, int period) {
    Cell nearest = Cell(vec3(9.0), 0.0);
    for (int i = 0; i < 27; i++) {
        ivec3 cell = ivec3(floor(position)) + ivec3(i % 3, i / 3 % 3, i / 9) - 1;
        vec3 jitter = lattice_vector((cell + 256 * period) % period);
        vec3 offset = position - vec3(cell) - 0.5 - 0.45 * jitter;
        if (dot(offset, offset) < dot(nearest.offset, nearest.offset)) {
            nearest = Cell(offset, fract(dot(jitter, vec3(7.0, 13.0, 29.0))));
        }
    }
    return nearest;
}
