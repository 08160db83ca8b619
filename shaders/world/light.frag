// What each pixel is multiplied by: the key light or its shadow, ambient occlusion, and fog.
#include "world/depth.glsl"

layout(binding = 0) uniform sampler2D survey;
layout(binding = 1) uniform sampler2D depths;
layout(binding = 2) uniform sampler2D cloud;
layout(binding = 3) uniform sampler2D surfaces;
uniform mat4 to_map; // from the camera's space to the light's clip space
uniform float cell;
uniform float orbit_radius;
uniform float target_distance;
uniform float occlusion;
uniform vec3 light_color;
uniform vec3 shadow_color;
in vec2 uv;
out vec4 factor;

// What a texel of moments says of a point: how much covers it, how far the point lies beyond the
// mean depth of that, and the variance of the depths.
vec3 against(vec3 moments, float depth) {
    vec2 means = moments.yz / max(moments.x, 1e-6);
    return vec3(moments.x, depth - means.x, max(means.y - means.x * means.x, 0.0));
}

// The spheres on a ray of light are taken to lie evenly about their mean.
float through_cloud(vec3 place) {
    vec3 seen = against(textureLod(cloud, place.xy, 0.0).xyz, place.z);
    float half_width = sqrt(3.0 * seen.z) + 0.002;
    float before = smoothstep(-0.8, 1.0, seen.y / half_width);
    return exp(-knob.cloud_density * seen.x * before);
}

// Chebyshev's bound on the share of surfaces that lie behind the point. Its low end is cut off, as
// that would leak light where one shadow falls on another.
float past_surfaces(vec3 place) {
    vec3 seen = against(textureLod(surfaces, place.xy, 0.0).xyz, place.z);
    float beyond = max(seen.y - 0.002, 0.0);
    float behind = (seen.z + 2e-6) / (seen.z + 2e-6 + beyond * beyond);
    return 1.0 - seen.x * (1.0 - smoothstep(0.15, 0.95, behind));
}

float lit_share(vec3 position) {
    vec3 clip = (to_map * vec4(position, 1.0)).xyz;
    vec3 place = 0.5 + 0.5 * clip;
    float lit = through_cloud(place);
#ifdef SURFACES
    lit *= past_surfaces(place);
#endif
    float within = 1.0 - smoothstep(0.8, 1.0, max(abs(clip.x), abs(clip.y)));
    return mix(1.0, lit, knob.shadows * within);
}

// The pixels around are taken to be at two depths: this one's, and one that is nearer. The moments
// then give the share that is nearer, and by how much. What is far in front shuts no light out.
float openness(float nearness) {
    vec3 moments = textureLod(survey, gl_FragCoord.xy / (cell * vec2(textureSize(survey, 0))), 0.0).xyz;
    vec3 seen = against(moments, nearness) / vec3(1.0, -nearness, nearness * nearness);
    float ahead = max(seen.y, 0.0);
    float squares = seen.z + ahead * ahead + 2e-5;
    float share = seen.x * ahead * ahead / squares;
    float gap = squares / max(ahead, 1e-6);
    return 1.0 - occlusion * min(2.0 * share, 1.0) * (1.0 - smoothstep(0.05, 0.3, gap));
}

void main() {
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
    float nearness = nearness_of(vec4(depth)).x;
    vec3 position = vec3((2.0 * uv - 1.0) / vec2(projection[0][0], projection[1][1]), -1.0) / nearness;
    float beyond = max(-position.z - 0.85 * target_distance, 0.0) / orbit_radius;
    float clear = exp(-6.0 * knob.fog * knob.fog * beyond);
    vec3 light = mix(shadow_color, light_color, lit_share(position)) * openness(nearness) * knob.brightness;
    factor = depth < 1.0 ? vec4(light, 1.0) * clear : vec4(1.0);
}
