// Groups the cells of src/nodes/model/slice.h into shards, and sends those flying.
#include "lib/hash.glsl"
#include "model/turns.glsl"

uniform int stride; // of the planes that the mesh is sliced along

const mat3 PLANES = mat3(10.8, 4.8, 2.1, -6.9, 9.3, 3.0, 3.6, -5.4, 10.2);
const float MIDDLE_SLAB = 32.37;

struct Shard {
    vec3 pivot;
    mat3 turn;
    vec3 flight;
    float lot;
};

// As bricks are laid: each course has its own length of brick, and its joints in other places.
Shard shard_of(ivec3 cell, float copy_lot) {
    uint character = uint(copy_lot * 1e6);
    vec3 middle;
    for (int family = 0; family < 3; family++) {
        int width = stride * max(int(float(knob.shard_size) * mix(0.5, 1.5, random(character)) / float(stride) + 0.5), 1);
        int shift = stride * int(random(character) * float(width / stride));
        int course = (cell[family] + shift) / width;
        middle[family] = (float(course) + 0.5) * float(width) - float(shift) - MIDDLE_SLAB;
        character += uint(course);
    }
    vec3 pivot = middle * inverse(PLANES);
    float lot = random(character);
    vec3 draws = random_three(character);
    float gone = knob.tear * smoothstep(0.0, 0.1, 1.1 * knob.tear_share - lot);
    vec3 flight = (0.7 * pivot + 0.6 * on_shell(draws.xy)) * gone * (0.3 + 1.2 * draws.z * draws.z);
    draws = random_three(character);
    return Shard(pivot, turn_about(on_shell(draws.xy), gone * knob.tear_tumble * (3.0 + 6.0 * draws.z)), flight, lot);
}

vec3 flown(Shard shard, vec3 point) {
    // Written so that a shard at rest adds exactly nothing, and its seams stay shut.
    return point + (shard.turn - mat3(1.0)) * (point - shard.pivot) + shard.flight;
}
