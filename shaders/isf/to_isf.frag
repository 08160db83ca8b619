// ISF expects sRGB from 0 to 1, with straight alpha. A glow that covers nothing gets as much alpha
// as it needs to be kept.
#include "lib/color.glsl"

layout(binding = 0) uniform sampler2D picture;
in vec2 uv;
out vec4 color;

void main() {
    vec4 light = textureLod(picture, uv, 0.0);
    float cover = max(light.a, peak_of(light.rgb));
    color = vec4(to_srgb(light.rgb / max(cover, 1e-6)), min(cover, 1.0));
}
