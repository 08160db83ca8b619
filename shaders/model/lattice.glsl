// The jelly of src/nodes/model/jelly.h. Its cube leaves a margin round the model's.
const int LATTICE_SIDE = 20;
const float LATTICE_PITCH = 0.125;

struct Mass {
    vec4 offset;
    vec4 velocity;
    vec4 offset_before;
};

int mass_index(ivec3 knot) {
    return knot.x + LATTICE_SIDE * (knot.y + LATTICE_SIDE * knot.z);
}

vec3 rest_of(ivec3 knot) {
    return (vec3(knot) - 0.5 * float(LATTICE_SIDE - 1)) * LATTICE_PITCH;
}

vec3 lattice_uv(vec3 point) {
    return 0.5 + point / (float(LATTICE_SIDE) * LATTICE_PITCH);
}
