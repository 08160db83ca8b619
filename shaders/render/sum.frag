// A weighted sum of two pictures, for fades.
#include "lib/finite.glsl"

layout(binding = 0) uniform sampler2D first;
layout(binding = 1) uniform sampler2D second;
uniform vec2 weights;
out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    color = myxo_finite(texelFetch(first, pixel, 0)) * weights.x + myxo_finite(texelFetch(second, pixel, 0)) * weights.y;
}
