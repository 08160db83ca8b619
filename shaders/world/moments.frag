// The moments of src/nodes/world/moments.h, over one cell of a depth buffer.
#include "world/depth.glsl"

layout(binding = 0) uniform sampler2D depths;
uniform int cell;
out vec4 moments;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(depths, 0));
    vec2 corner = floor(gl_FragCoord.xy) * float(cell) + 1.0;
    vec3 sums = vec3(0.0);
    for (int y = 0; y < cell; y += 2) {
        for (int x = 0; x < cell; x += 2) {
            vec4 four = textureGather(depths, (corner + vec2(x, y)) * texel);
            vec4 covered = vec4(lessThan(four, vec4(1.0)));
#ifdef PERSPECTIVE
            four = nearness_of(four);
#endif
            sums += vec3(dot(covered, vec4(1.0)), dot(covered, four), dot(covered, four * four));
        }
    }
    moments = vec4(sums / float(cell * cell), 0.0);
}
