// A small copy of a picture, for a preview.
#include "lib/color.glsl"
#include "master/tone.glsl"

uniform vec2 cells;
uniform int taps; // each way
in vec2 uv;
out vec4 color;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < taps * taps; i++) {
        sum += light_at(uv + ((vec2(i % taps, i / taps) + 0.5) / float(taps) - 0.5) / cells);
    }
    color = vec4(to_srgb(covered(tone_map(sum / float(taps * taps)), uv)), 1.0);
}
