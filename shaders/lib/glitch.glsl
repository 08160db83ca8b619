// Torn slices and blocks, for the effect and the transition of that name.
#include "lib/frame.glsl"
#include "lib/hash.glsl"

// Three random numbers that hold for the block round this pixel, until `moment` changes.
vec3 block_draws(float height, uint moment) {
    vec2 place = this_place() + 8.0;
    uint chance = hash_mix(uint(place.y / (3.0 * height)) + 977u * moment);
    chance += uint(place.y / (height * (0.3 + 2.0 * random(chance))));
    chance += uint(place.x / (height * (2.0 + 30.0 * random(chance))));
    return random_three(chance);
}

vec4 torn(sampler2D image, float shift) {
    vec2 place = this_place() + vec2(shift, 0.0);
    vec2 fringe = vec2(0.12 * shift, 0.0);
    vec4 middle = picture_at(image, place);
    return vec4(picture_at(image, place + fringe).r, middle.g, picture_at(image, place - fringe).b, middle.a);
}
