// The mean of what is bright round each corner of the first level's texels.
#include "lib/finite.glsl"
#include "lib/maths.glsl"

layout(binding = 0) uniform sampler2D picture;
uniform vec2 texel; // of the first level
uniform int taps;   // along each axis: enough that no small spark falls between them
out vec4 color;

vec3 glowing_part(vec3 light) {
    float peak = peak_of(light);
    return light * (peak * peak / (peak * peak + knob.threshold * knob.threshold + 1e-9));
}

void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; y++) {
        for (int x = 0; x < taps; x++) {
            vec2 place = gl_FragCoord.xy - 1.0 + (vec2(x, y) + 0.5) / float(taps);
            sum += glowing_part(textureLod(picture, place * texel, 0.0).rgb);
        }
    }
    color = myxo_finite(vec4(sum / float(taps * taps), 1.0));
}
