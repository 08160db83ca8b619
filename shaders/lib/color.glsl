#include "lib/maths.glsl"

vec3 to_srgb(vec3 light) {
    vec3 curved = 1.055 * pow(max(light, 1e-6), vec3(1.0 / 2.4)) - 0.055;
    return mix(curved, light * 12.92, lessThan(light, vec3(0.0031308)));
}

vec3 from_srgb(vec3 srgb) {
    return mix(pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThan(srgb, vec3(0.04045)));
}

// How light a colour looks, from 0 to 1.
float lightness_of(vec3 light) {
    return sqrt(clamp(dot(light, vec3(0.2126, 0.7152, 0.0722)), 0.0, 1.0));
}

// Turns it round the colour wheel.
vec3 hue_turned(vec3 light, float angle) {
    const vec3 GREY = vec3(0.57735);
    return max(mix(dot(GREY, light) * GREY, light, cos(angle)) + cross(GREY, light) * sin(angle), 0.0);
}
