// Lays premultiplied pictures over each other. There are SHEETS of them, bottom first.
#include "lib/blend.glsl"
#include "lib/finite.glsl"

layout(binding = 0) uniform sampler2D pictures[SHEETS];
uniform vec4 sheets[SHEETS]; // opacity and blend mode
out vec4 color;

const float MOST_LIGHT = 1000.0; // stacked multiplies must not overflow a half float

vec4 sheet(int index) {
    return myxo_finite(texelFetch(pictures[index], ivec2(gl_FragCoord.xy), 0)) * sheets[index].x;
}

void main() {
    color = sheet(0);
    for (int i = 1; i < SHEETS; i++) {
        vec4 above = sheet(i);
        vec3 light = color.rgb + above.rgb - lost(color, above, int(sheets[i].y));
        color = vec4(clamp(light, 0.0, MOST_LIGHT), mix(color.a, 1.0, above.a));
    }
}
