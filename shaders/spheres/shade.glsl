// The surface of a sphere.
#include "lib/maths.glsl"
#include "spheres/light.glsl"

flat in vec4 paint;
out vec4 color;

vec4 shade(vec3 normal, vec3 to_eye) {
    if (knob.shading == SHADING_FLAT) {
        return vec4(paint.rgb * paint.a, 1.0);
    }
    float wrapped = 0.5 + 0.5 * dot(normal, to_light);
    float edge = 1.0 - clamp(dot(normal, to_eye), 0.0, 1.0);
    float highlight = pow(max(dot(normal, unit(to_light + to_eye)), 1e-3), 60.0);
    vec3 lit = paint.rgb * (0.02 + 1.25 * wrapped * wrapped * wrapped * wrapped + knob.gloss * edge * edge * edge);
    return vec4((lit + 2.0 * knob.gloss * highlight * peak_of(paint.rgb)) * paint.a, 1.0);
}
