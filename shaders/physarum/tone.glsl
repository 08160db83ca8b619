// From how crowded a place is to its colour.
#include "lib/maths.glsl"
#include "lib/palette.glsl"

uniform vec4 species_colors[4];

// Rises more slowly than tanh, so that thick veins keep their fibres. A mould that spreads its
// agents over many veins is nowhere crowded enough to get far up that curve; `contrast` steepens it,
// but for the foot, where the haze is.
float tone_of(float crowding, float half_bright, float contrast) {
    float lifted = crowding * (1.0 + contrast * crowding);
    return min(1.15 * lifted / (lifted + half_bright), 1.0);
}

// A gradient from black through the species' colour, which pales at the very top.
vec3 shade_of(vec3 own, float tone) {
    float square = tone * tone;
    return mix(own, vec3(peak_of(own)), 0.3 * square * square * square) * square;
}
