// Smooths each edge along its own direction, and lays the blurred picture over.
#include "lib/maths.glsl"

layout(binding = 1) uniform sampler2D sharp;
layout(binding = 2) uniform sampler2D blurred;
layout(binding = 3) uniform sampler2D share;
uniform vec2 frame_size;
in vec2 uv;
out vec4 color;

vec4 picture_at(vec2 pixels) {
    return textureLod(sharp, uv + pixels / frame_size, 0.0);
}

// Close to how light it looks, even where it is far over 1.
float tone_at(vec2 pixels) {
    float peak = peak_of(picture_at(pixels).rgb);
    return peak / (peak + 0.3);
}

// The steps of an edge are the longer, the nearer it lies to an axis. Where there is no edge, both
// taps fall on the pixel itself.
vec4 cleaned() {
    vec4 corners = vec4(tone_at(vec2(-0.5, -0.5)), tone_at(vec2(0.5, -0.5)), tone_at(vec2(-0.5, 0.5)), tone_at(vec2(0.5, 0.5)));
    vec2 along = vec2(dot(corners, vec4(-1, -1, 1, 1)), dot(corners, vec4(1, -1, 1, -1)));
    float contrast = length(along);
    float reach = clamp(0.5 * contrast / (min(abs(along.x), abs(along.y)) + 0.15 * contrast + 1e-6), 0.6, 1.4);
    along *= float(knob.clean_edges) * reach * smoothstep(0.03, 0.15, contrast) / (contrast + 1e-6);
    return 0.5 * (picture_at(along) + picture_at(-along));
}

void main() {
    color = cleaned();
#ifdef BLURRED
    color = color * (1.0 - textureLod(share, uv, 0.0).r) + textureLod(blurred, uv, 0.0);
#endif
}
