// Lays one premultiplied picture over another, as the W3C's compositing model does.
#include "lib/finite.glsl"

layout(binding = 0) uniform sampler2D below_picture;
layout(binding = 1) uniform sampler2D above_picture;
uniform int mode;
uniform float opacity;
out vec4 color;

// In the order of BLEND_CHOICES.
const int NORMAL = 0, ADD = 1, SCREEN = 2, MULTIPLY = 3, LIGHTEN = 4, DIFFERENCE = 5;

const float MOST_LIGHT = 1000.0; // stacked multiplies must not overflow a half float

vec3 blended(vec4 below, vec4 above) {
    vec3 below_shared = below.rgb * above.a;
    vec3 above_shared = above.rgb * below.a;
    vec3 unshared = below.rgb - below_shared + above.rgb - above_shared;
    switch (mode) {
    case ADD:
        return below.rgb + above.rgb;
    case SCREEN: // light above 1 simply adds; the plain formula would turn it negative
        return below.rgb + above.rgb - min(below.rgb, 1.0) * min(above.rgb, 1.0);
    case MULTIPLY:
        return unshared + below.rgb * above.rgb;
    case LIGHTEN:
        return unshared + max(below_shared, above_shared);
    case DIFFERENCE:
        return unshared + abs(below_shared - above_shared);
    default:
        return unshared + above_shared;
    }
}

void main() {
    vec4 below = myxo_finite(texelFetch(below_picture, ivec2(gl_FragCoord.xy), 0));
    vec4 above = myxo_finite(texelFetch(above_picture, ivec2(gl_FragCoord.xy), 0)) * opacity;
    color = vec4(clamp(blended(below, above), 0.0, MOST_LIGHT), mix(below.a, 1.0, above.a));
}
