// Lays premultiplied pictures over each other, as the W3C's compositing model does. There are
// SHEETS of them, bottom first.
#include "lib/finite.glsl"

layout(binding = 0) uniform sampler2D pictures[SHEETS];
uniform vec4 sheets[SHEETS]; // opacity and blend mode
out vec4 color;

// In the order of BLEND_CHOICES.
const int NORMAL = 0, ADD = 1, SCREEN = 2, MULTIPLY = 3, LIGHTEN = 4, DIFFERENCE = 5;

const float MOST_LIGHT = 1000.0; // stacked multiplies must not overflow a half float

// What the two lose of their sum where they meet.
vec3 lost(vec4 below, vec4 above, int mode) {
    vec3 below_shared = below.rgb * above.a;
    vec3 above_shared = above.rgb * below.a;
    switch (mode) {
    case ADD:
        return vec3(0.0);
    case SCREEN: // light above 1 simply adds; the plain formula would turn it negative
        return min(below.rgb, 1.0) * min(above.rgb, 1.0);
    case MULTIPLY:
        return below_shared + above_shared - below.rgb * above.rgb;
    case LIGHTEN:
        return min(below_shared, above_shared);
    case DIFFERENCE:
        return 2.0 * min(below_shared, above_shared);
    default:
        return below_shared;
    }
}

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
