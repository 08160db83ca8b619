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

void main() {
    vec3 light = max(textureLod(picture, uv, 0.0).rgb * brightness, 0.0);
    // Under half a step either way, so that black stays black.
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    float dither = (hash_to_unit(hash_mix(pixel.x | (pixel.y << 16))) - 0.5) * 0.98 / 255.0;
    color = vec4(to_srgb(tone_map(light)) + dither, 1.0);
}
