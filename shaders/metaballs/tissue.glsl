// A point of the skin, as both of its fragment shaders see it. The field holds the logarithm of the
// density, which is 0 at the skin, and the mean palette place of the particles there.
#include "lib/camera.glsl"
#include "lib/maths.glsl"
#include "lib/palette.glsl"
#include "spheres/light.glsl"

layout(binding = 0) uniform sampler3D field;
uniform float field_side;
uniform float blob;
centroid in vec3 in_field;
centroid in vec3 normal;
out vec4 color;

vec3 position() {
    return (in_field - 0.5) * field_side;
}

vec2 field_at(vec3 offset) {
    return textureLod(field, in_field + offset / field_side, 0.0).rg;
}

float skin_place() {
    return field_at(-unit(normal) * 0.5 * blob).g;
}

// 0 where the skin faces the eye, and 1 on its outline.
float edge_of(vec3 outward, vec3 sight) {
    return 1.0 - clamp(-dot(outward, sight), 0.0, 1.0);
}

vec3 rim_light(vec3 tint, float edge) {
    return knob.rim * 1.5 * edge * edge * edge * tint / (peak_of(tint) + 0.1);
}

vec3 as_seen(vec3 light) {
    return light * knob.brightness * through_fog(-(view * vec4(position(), 1.0)).z);
}
