// From linear light to the projector's eight bits.
#include "lib/color.glsl"
#include "lib/hash.glsl"

layout(binding = 0) uniform sampler2D picture;
uniform float brightness;
in vec2 uv;
out vec4 color;

const float KNEE = 0.8;

// Leaves light below the knee alone. Above it, keeps the hue and pales slowly towards white.
vec3 tone_map(vec3 light) {
    float peak = max(peak_of(light), KNEE);
    float excess = peak - KNEE;
    float mapped = KNEE + excess * (1.0 - KNEE) / (excess + 1.0 - KNEE);
    float paleness = 1.0 - 1.0 / (1.0 + 0.05 * (peak - mapped));
    return mix(light * (mapped / peak), vec3(mapped), paleness);
}

#ifdef SHRINK
uniform vec2 cells;
uniform int taps; // each way

vec3 light_here() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < taps * taps; i++) {
        sum += textureLod(picture, uv + ((vec2(i % taps, i / taps) + 0.5) / float(taps) - 0.5) / cells, 0.0).rgb;
    }
    return sum / float(taps * taps);
}
#else
vec3 light_here() {
    return textureLod(picture, uv, 0.0).rgb;
}
#endif

void main() {
    vec3 light = max(light_here() * brightness, 0.0);
    // Under half a step either way, so that black stays black.
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    float dither = (hash_to_unit(hash_mix(pixel.x | (pixel.y << 16))) - 0.5) * 0.98 / 255.0;
    color = vec4(to_srgb(tone_map(light)) + dither, 1.0);
}
