#include "lib/maths.glsl"

vec3 to_srgb(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055;
    return mix(curved, light * 12.92, lessThan(light, vec3(0.0031308)));
}

vec3 from_srgb(vec3 srgb) {
    return mix(pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThan(srgb, vec3(0.04045)));
}

float luminance_of(vec3 light) {
    return dot(light, vec3(0.2126, 0.7152, 0.0722));
}

// How light a colour looks, from 0 to 1.
float lightness_of(vec3 light) {
    return sqrt(clamp(luminance_of(light), 0.0, 1.0));
}

// Turns it round the colour wheel.
vec3 hue_turned(vec3 light, float angle) {
    const vec3 GREY = vec3(0.57735);
    return max(mix(dot(GREY, light) * GREY, light, cos(angle)) + cross(GREY, light) * sin(angle), 0.0);
}

// How strongly an input acts, from 0 to 1: pure blue counts as much as white.
float presence_of(vec4 light) {
    return sqrt(clamp(peak_of(light.rgb), 0.0, 1.0));
}

// The same, over a cell of a grid that is coarser than the picture.
float presence_over(sampler2D picture, vec2 uv, vec2 cells) {
    vec2 reach = 0.25 / cells;
    return presence_of(0.25 * (textureLod(picture, uv + reach, 0.0) + textureLod(picture, uv - reach, 0.0) +
                               textureLod(picture, uv + vec2(reach.x, -reach.y), 0.0) +
                               textureLod(picture, uv + vec2(-reach.x, reach.y), 0.0)));
}
