// The water of src/nodes/aquarium/water.h, for fragment shaders: how it lights and veils a surface.
#include "aquarium/lens.glsl"
#include "aquarium/tank.glsl"

layout(binding = 2) uniform sampler3D reef_light;
layout(binding = 4) uniform sampler2D caustic_tile;
layout(binding = 5) uniform sampler2D haze;
uniform vec3 water_light;
uniform vec3 absorption;
uniform vec2 frame_size;

const float MESHES_A_TILE = 6.0; // as in caustics.frag

// Where the sun's ray through a place crosses the plane y = 0.
vec2 under_sun(vec3 position) {
    return position.xz - TO_SUN.xz * (position.y / TO_SUN.y);
}

// About 1 on average. Each colour is bent a little differently.
vec3 caustics_at(vec3 position) {
    vec2 uv = under_sun(position) / (knob.caustic_size * MESHES_A_TILE);
    vec2 split = vec2(0.012, 0.007) * knob.rainbow;
    vec3 net = vec3(textureLod(caustic_tile, uv + split, 0.0).r, textureLod(caustic_tile, uv, 0.0).r,
                    textureLod(caustic_tile, uv - split, 0.0).r);
    float sharpness = 1.0 - smoothstep(0.01, 0.05, length(fwidth(uv))); // far away it would sparkle
    return max(1.0 + knob.caustics * sharpness * (net - 1.0), 0.1);
}

vec3 to_key_light() {
    return is_in_world ? to_light * mat3(view) : TO_SUN;
}

// Light reaches a surface from the sun, through the caustics, and from the water all round.
vec3 light_on(vec3 position, vec3 normal, out vec3 sun) {
    vec2 seen = textureLod(reef_light, in_reef_box(position + 0.1 * normal), 0.0).rg;
    sun = knob.sunlight * seen.x * caustics_at(position) * exp(-0.5 * absorption * max(CEILING - position.y, 0.0));
    vec3 ambient = (0.9 * water_light + 0.13 * knob.sunlight) * (0.7 + 0.3 * normal.y) * (0.08 + 0.92 * seen.y * seen.y);
    return 1.1 * sun * max(dot(normal, to_key_light()) * 0.85 + 0.15, 0.0) + ambient;
}

// The water close by is clearer than real water, which keeps a reef's colours. It also clears as
// the camera pulls back, so that its target stays in sight.
vec4 seen_through_water(vec3 light, vec3 position) {
    float range = distance(position, lens.eye) * min(5.0 / (is_in_world ? length(lens.eye) + 0.1 : knob.camera_distance), 1.0);
    vec3 through = exp(-absorption * range * range / (range + 3.0) * (1.0 + 0.12 * range));
    vec3 behind = textureLod(haze, gl_FragCoord.xy / frame_size, 0.0).rgb;
    return vec4(mix(behind, clamp(light, 0.0, 100.0), through) * knob.brightness, 1.0);
}
