// From a decoder's planes to an upright picture in premultiplied sRGB. See media/video_frame.h.
#include "lib/color.glsl"

layout(binding = 0) uniform sampler2D first_plane;
layout(binding = 1) uniform sampler2D second_plane;
layout(binding = 2) uniform sampler2D third_plane;
layout(binding = 3) uniform sampler2D fourth_plane;
uniform vec4 placings[4];
uniform mat4 weights[4];
uniform vec4 bias;
uniform bool swaps;
uniform vec2 mirrors;
uniform int transfer;
uniform mat4 to_bt709;
in vec2 uv;
out vec4 color;

const int SDR = 0, HLG = 1, LINEAR = 3;
// BT.2408 puts the white of paper at this many nits.
const float WHITE = 203.0;
// Light up to here is kept as it is, and all above it is eased towards white.
const float KNEE = 0.55;

// The next two are from BT.2100, and give nits. HLG's gamma goes on each channel, as that of ordinary
// video does; on the luminance alone it would leave colours paler than the clips beside them.
vec3 from_hlg(vec3 signal) {
    vec3 bright = (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12.0;
    vec3 scene = mix(bright, signal * signal / 3.0, lessThanEqual(signal, vec3(0.5)));
    return 1000.0 * pow(max(scene, 1e-9), vec3(1.2));
}

vec3 from_pq(vec3 signal) {
    vec3 power = pow(max(signal, 1e-6), vec3(1.0 / 78.84375));
    vec3 ratio = max(power - 0.8359375, 1e-9) / (18.8515625 - 18.6875 * power);
    return 10000.0 * pow(ratio, vec3(1.0 / 0.1593017578125));
}

// By its brightest channel, which keeps the hue.
vec3 with_highlights_eased(vec3 light) {
    float peak = max(peak_of(light), KNEE);
    float over = peak - KNEE;
    return light * (KNEE + over / (1.0 + over / (1.0 - KNEE))) / peak;
}

// Ordinary video is made for a screen with a gamma of 2.4, and is then shown as if it were sRGB.
vec3 as_ordinary_video(vec3 signal) {
    vec3 light = transfer == SDR ? pow(max(signal, 1e-6), vec3(2.4))
                                 : (transfer == HLG ? from_hlg(signal) : from_pq(signal)) / WHITE;
    light = max(mat3(to_bt709) * light, 1e-9);
    return pow(transfer == SDR ? min(light, 1.0) : with_highlights_eased(light), vec3(1.0 / 2.4));
}

vec4 part_of(sampler2D plane, int index, vec2 place) {
    return weights[index] * textureLod(plane, place * placings[index].xy + placings[index].zw, 0.0);
}

void main() {
    vec2 upright = vec2(uv.x, 1.0 - uv.y);
    vec2 place = abs(mirrors - (swaps ? upright.yx : upright));
    vec4 signal = bias + part_of(first_plane, 0, place) + part_of(second_plane, 1, place) + part_of(third_plane, 2, place);
#ifdef PLAIN
    color = signal;
#else
    signal = clamp(signal + part_of(fourth_plane, 3, place), 0.0, 1.0);
    if (transfer == LINEAR) {
        signal.rgb = to_srgb(max(mat3(to_bt709) * signal.rgb, 0.0));
    } else if (transfer != SDR || to_bt709[0][0] != 1.0) {
        signal.rgb = as_ordinary_video(signal.rgb);
    }
    color = vec4(signal.rgb * pow(max(signal.a, 1e-9), 1.0 / 2.2), signal.a); // as media/bitmap.c does
#endif
}
