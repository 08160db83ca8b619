// Wet skin over jelly.
#include "lib/curl.glsl"
#include "metaballs/tissue.glsl"

uniform int sight_steps;

// 1 where nothing lies over the skin, falling in folds and between neighbours.
float openness(vec3 outward) {
    float near = field_at(outward * 2.0 * blob).r;
    float far = field_at(outward * 6.0 * blob).r;
    float cover = 0.5 * smoothstep(-3.0, 0.5, near) + 0.5 * smoothstep(-4.0, 1.0, far);
    return 1.0 - knob.occlusion * cover;
}

// The light and cover of what lies under the skin. Dense tissue glows, and more so where the
// density or the species changes, which draws the inner membranes.
vec4 organs(vec3 inward, float place) {
    float per_step = 1.0 / float(sight_steps);
    vec3 stride = inward * knob.depth * per_step / field_side;
    vec4 seen = vec4(0.0);
    float last_place = place;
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

// A lamp with a bright core, and a dim one low behind that takes the skin's colour.
vec3 reflection(vec3 mirrored, vec3 tint) {
    float key = max(dot(mirrored, to_light), 1e-3);
    float back = max(dot(mirrored, normalize(vec3(0.8, -0.35, -0.3))), 1e-3);
    return mix(tint, vec3(1.0), 0.7) * 2.5 * pow(key, 160.0) + tint * (0.5 * pow(key, 14.0) + 0.5 * pow(back, 10.0));
}

void main() {
    vec3 outward = unit(unit(normal) + 0.09 * knob.wrinkle * curl_noise(position() * 14.0, 0.0, 0.6));
    vec3 sight = unit(position() - eye_position());
    float edge = edge_of(outward, sight);
    float place = skin_place();
    vec3 tint = palette_at(place);
    float open = openness(unit(normal));

    float wrapped = 0.5 + 0.5 * dot(mat3(view) * outward, to_light);
    vec3 flesh = tint * (0.03 + 1.1 * wrapped * wrapped * wrapped) * open;
    vec4 inside = organs(refract(sight, outward, 0.92), place);
    float solid = mix(1.0 - knob.clarity, 1.0, 0.6 * edge * edge);
    vec3 shine = rim_light(tint, edge) + knob.gloss * reflection(mat3(view) * reflect(sight, outward), tint);
    color = vec4(as_seen(mix(inside.rgb * knob.glow, flesh, solid) + open * shine), mix(inside.a, 1.0, solid));
}
