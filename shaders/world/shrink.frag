// A few pixels as one texel, which is as blurred as the nearest of them.
#include "world/depth.glsl"
#include "world/small.glsl"

layout(binding = 1) uniform sampler2D picture;
layout(binding = 2) uniform sampler2D depths;
uniform float sharp_distance;
uniform float widest;
uniform vec2 small_size;
in vec2 uv;
out uvec4 small;

void main() {
    vec4 color = vec4(0.0);
    vec4 four = vec4(1.0);
    for (int i = 0; i < 4; i++) {
        vec2 place = uv + 0.45 * (vec2(i & 1, i >> 1) - 0.5) / small_size;
        color += 0.25 * textureLod(picture, place, 0.0);
        four = min(four, textureGather(depths, place));
    }
    float nearness = nearness_of(vec4(min(min(four.x, four.y), min(four.z, four.w)))).x;
    float circle = clamp(5.0 * knob.blur * (1.0 - sharp_distance * nearness), -1.0, 1.0);
    small = pack_small(Small(color, circle * widest, true));
}
