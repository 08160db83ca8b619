// Averages a square two target texels wide.
layout(binding = 0) uniform sampler2D larger;
uniform vec2 texel; // of the target
in vec2 uv;
out vec4 color;

#ifdef FROM_CORNERS
// Its four corners cover that square, and the filter gives their mean.
void main() {
    color = textureLod(larger, (gl_FragCoord.xy + 0.5) / vec2(textureSize(larger, 0)), 0.0);
}
#else
void main() {
    color = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        color += 0.25 * textureLod(larger, uv + (vec2(i & 1, i >> 1) - 0.5) * texel, 0.0);
    }
}
#endif
