// The aquarium's world. The reef's volumes fill a box, and there is always water above it.
#include "lib/hash.glsl"
#include "lib/maths.glsl"

const float FLOOR = -1.3;
const float CEILING = 2.6;
const vec3 REEF_CORNER = vec3(-7.0, -1.6, -7.0);
const vec3 REEF_SIZE = vec3(14.0, 3.5, 14.0);
const vec3 TO_SUN = vec3(0.28, 0.936, 0.2135);

// With no terrain the fish have a floor too, unseen and further down.
float floor_height() {
    return knob.terrain ? FLOOR : -CEILING;
}

vec3 position_of(ivec3 voxel, ivec3 extent) {
    return REEF_CORNER + (vec3(voxel) + 0.5) / vec3(extent) * REEF_SIZE;
}

vec3 in_reef_box(vec3 position) {
    return (position - REEF_CORNER) / REEF_SIZE;
}
