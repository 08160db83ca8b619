// Averages a square two target texels wide. The first level keeps only what is bright.
#include "lib/finite.glsl"
#include "lib/maths.glsl"

layout(binding = 0) uniform sampler2D picture;
uniform vec2 texel; // of the target
in vec2 uv;
out vec4 color;

#ifdef FIRST_LEVEL
uniform int taps; // along each axis: enough that no small spark falls between them

vec3 glowing_part(vec3 light) {
    float peak = peak_of(light);
    return light * (peak * peak / (peak * peak + knob.threshold * knob.threshold + 1e-9));
}
#else
const int taps = 2;

vec3 glowing_part(vec3 light) {
    return light;
}
#endif

void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; y++) {
        for (int x = 0; x < taps; x++) {
            vec2 offset = (vec2(x, y) + 0.5) / float(taps) * 2.0 - 1.0;
            sum += glowing_part(textureLod(picture, uv + offset * texel, 0.0).rgb);
        }
    }
    color = myxo_finite(vec4(sum / float(taps * taps), 1.0));
}
