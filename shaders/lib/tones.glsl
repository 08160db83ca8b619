// For ISF effects that draw hard edges from a picture's tones. Their first three passes fill the
// buffers `shrunk`, `across` and `tones`, which have at most 540 rows at any size of frame.
// Each has the inputs that printed() reads.
#include "lib/color.glsl"
#include "lib/frame.glsl"
#include "lib/spline.glsl"
#include "lib/stripes.glsl"

const int TONE_PASSES = 3;

vec4 tones_blurred(sampler2D image, vec2 axis, float deviation) {
    float texels = max(deviation * IMG_SIZE(image).y, 0.1);
    int taps = int(ceil(3.0 * texels));
    vec4 sum = vec4(0.0);
    float total = 0.0;
    for (int i = -taps; i <= taps; i++) {
        float weight = exp(-0.5 * float(i * i) / (texels * texels));
        sum += weight * IMG_NORM_PIXEL(image, isf_FragNormCoord + axis * float(i) / IMG_SIZE(image));
        total += weight;
    }
    return sum / total;
}

// A tone is the square root of light, in which steps look even. `deviation` is in frame heights.
vec4 tone_pass(float deviation) {
    if (PASSINDEX > 0) {
        return PASSINDEX == 1 ? tones_blurred(shrunk, vec2(1.0, 0.0), deviation) : tones_blurred(across, vec2(0.0, 1.0), deviation);
    }
    vec2 quarter = 0.25 / RENDERSIZE;
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 4; corner++) {
        sum += IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + quarter * vec2(corner % 2 * 2 - 1, corner / 2 * 2 - 1));
    }
    return sqrt(clamp(0.25 * sum, 0.0, 4.0));
}

vec3 tones_at(vec2 place) {
    return spline_at(tones, place / frame_shape() + 0.5, IMG_SIZE(tones)).rgb;
}

// The picture, with `amount` of it replaced by ink on paper. `tint` takes its hue from `tone`.
vec4 printed(float cover, vec3 tone) {
    vec3 light = tone * tone + 1e-6;
    vec3 tinted = mix(ink.rgb, light * peak_of(ink.rgb) / peak_of(light), tint);
    vec4 print = mix(vec4(paper.rgb, 1.0) * backdrop, vec4(tinted, 1.0), cover);
    return mix(IMG_THIS_PIXEL(inputImage), vec4(print.rgb * brightness, print.a), amount);
}
