// Wet skin over jelly. The field holds the logarithm of the density, which is 0 at the skin, and
// the mean palette place of the particles there.
#include "lib/camera.glsl"
#include "lib/curl.glsl"
#include "lib/maths.glsl"
#include "lib/palette.glsl"
#include "spheres/light.glsl"

layout(binding = 0) uniform sampler3D field;
uniform float field_side;
uniform int sight_steps;
in vec3 in_field;
in vec3 normal;
out vec4 color;

vec2 field_at(vec3 offset) {
    return textureLod(field, in_field + offset / field_side, 0.0).rg;
}

// 1 where nothing lies over the skin, falling in folds and between neighbours.
float openness(vec3 outward) {
    float near = field_at(outward * 2.0 * knob.blob).r;
    float far = field_at(outward * 6.0 * knob.blob).r;
    float cover = 0.5 * smoothstep(-3.0, 0.5, near) + 0.5 * smoothstep(-4.0, 1.0, far);
    return 1.0 - knob.occlusion * cover;
}

// The light and cover of what lies under the skin. Dense tissue glows, and more so where the
// density or the species changes, which draws the inner membranes.
vec4 organs(vec3 inward, float skin_place) {
    float per_step = 1.0 / float(sight_steps);
    vec3 stride = inward * knob.depth * per_step / field_side;
    vec4 seen = vec4(0.0);
    float last_place = skin_place;
    for (int i = 0; i < sight_steps; i++) {
        float along = (float(i) + 0.5) * per_step;
        vec2 tissue = textureLod(field, in_field + stride * (float(i) + 0.5), 0.0).rg;
        float dense = clamp(tissue.r, 0.0, 7.0);
        float border = abs(tissue.g - last_place) * min(dense, 1.0);
        float caught = (1.0 - seen.a) * (1.0 - exp(-(0.03 * dense * dense * per_step + 0.5 * border) * (1.0 - along * along * along)));
        seen += caught * vec4(palette_at(tissue.g) * (0.5 + 0.25 * dense), 1.0);
        last_place = tissue.g;
    }
    return seen;
}

// A soft lamp with a bright core, and a dim one low behind.
float reflection(vec3 mirrored) {
    float key = dot(mirrored, TO_LIGHT);
    float back = dot(mirrored, normalize(vec3(0.8, -0.35, -0.3)));
    return 3.0 * smoothstep(0.975, 0.998, key) + 0.12 * pow(max(key, 1e-3), 8.0) + 0.25 * smoothstep(0.85, 1.0, back);
}

void main() {
    vec3 position = (in_field - 0.5) * field_side;
    vec3 smooth_normal = unit(normal);
    vec3 outward = unit(smooth_normal + 0.09 * knob.wrinkle * curl_noise(position * 14.0, 0.0, 0.6));
    vec3 sight = unit(position - eye_position());
    float edge = 1.0 - clamp(-dot(outward, sight), 0.0, 1.0);
    float place = field_at(-smooth_normal * 0.5 * knob.blob).g;
    vec3 tint = palette_at(place);
    float open = openness(smooth_normal);

    float wrapped = 0.5 + 0.5 * dot(mat3(view) * outward, TO_LIGHT);
    vec3 flesh = tint * (0.03 + 1.1 * wrapped * wrapped * wrapped) * open;
    vec4 inside = organs(refract(sight, outward, 0.92), place);
    float solid = mix(1.0 - knob.clarity, 1.0, 0.6 * edge * edge);
    vec3 light = mix(inside.rgb * knob.glow, flesh, solid);

    light += knob.rim * open * edge * edge * edge * 1.5 * (tint / (peak_of(tint) + 0.1));
    light += knob.gloss * open * reflection(mat3(view) * reflect(sight, outward)) * mix(tint, vec3(1.0), 0.7);
    color = vec4(light * knob.brightness * through_fog(-(view * vec4(position, 1.0)).z), mix(inside.a, 1.0, solid));
}
