// From how crowded a place is to its colour.
#include "lib/maths.glsl"
#include "lib/palette.glsl"

uniform vec4 species_colors[4];

// Rises more slowly than tanh, so that thick veins keep their fibres.
float tone_of(float crowding, float half_bright) {
    return min(1.15 * crowding / (crowding + half_bright), 1.0);
}

// A gradient from black through the species' colour, which pales at the very top.
vec3 shade_of(vec3 own, float tone) {
    float square = tone * tone;
    return mix(own, vec3(peak_of(own)), 0.3 * square * square * square) * square;
}
