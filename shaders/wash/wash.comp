// Gives each pixel the brand's hue at its own lightness, as src/nodes/parts/brand_colors.c does for
// one colour. It works in place, which spares a picture.
#include "lib/color.glsl"

layout(local_size_x = 16, local_size_y = 8) in;
layout(binding = 0, rgba16f) uniform image2D picture;
layout(binding = 0) uniform sampler2D hues;
uniform float amount;
uniform float top;   // the strength that takes the last of the hues
uniform float white; // and the most that a channel may have before a hue pales

const float BRAND_STEPS = 128.0;
const float PEAK_SHARE = 0.35;

// OpenGL drops what is stored past the image's edge.
void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec4 own = imageLoad(picture, pixel);
    float strength = max(mix(luminance_of(own.rgb), peak_of(own.rgb), PEAK_SHARE), 0.0);
    float place = min(sqrt(strength / top), 1.0) * (BRAND_STEPS - 1.0);
    vec3 hue = textureLod(hues, vec2((place + 0.5) / BRAND_STEPS, 0.5), 0.0).rgb;
    float peak = peak_of(hue) * strength;
    float paleness = clamp((peak - white) / max(peak - strength, 1e-6), 0.0, 1.0);
    imageStore(picture, pixel, vec4(mix(own.rgb, mix(hue, vec3(1.0), paleness) * strength, amount), own.a));
}
