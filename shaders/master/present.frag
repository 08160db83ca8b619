// From linear light to the projector's eight bits.
#include "lib/color.glsl"
#include "lib/hash.glsl"
#include "master/limited.glsl"
#include "master/shown.glsl"

layout(std140, binding = 1) uniform Verdict {
    float dimming; // in stops
    float paling;
};
in vec2 uv;
out vec4 color;

#ifdef ADJUSTED
uniform mat4 to_picture; // a homography, in the upper left 3x3
uniform vec4 masks;      // left, bottom, right and top
uniform float softness;

vec3 light_here() {
    vec3 projected = mat3(to_picture) * vec3(uv, 1.0);
    vec2 place = projected.xy / max(projected.z, 1e-6);
    vec4 inside = vec4(place, 1.0 - place) - masks;
    vec4 pixel = fwidth(place).xyxy + 1e-9;
    vec4 edges = smoothstep(-0.5 * pixel, 0.5 * pixel + softness * vec4(1.0 / aspect, 1.0, 1.0 / aspect, 1.0), inside);
    float lit = edges.x * edges.y * edges.z * edges.w * step(1e-6, projected.z);
    return shown_at(clamp(place, 0.0, 1.0)) * lit * lit; // squared, so that it fades evenly to the eye
}
#else
vec3 light_here() {
    return shown_at(uv);
}
#endif

// Under half a step either way, so that black stays black. An overlay's exact colours need room for
// a half float's error too.
#ifdef COVERED
const float DITHER = 0.75;
#else
const float DITHER = 0.98;
#endif

void main() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    float dither = (hash_to_unit(hash_mix(pixel.x | (pixel.y << 16))) - 0.5) * DITHER / 255.0;
    color = vec4(to_srgb(limited(light_here(), dimming, paling)) + dither, 1.0);
}
