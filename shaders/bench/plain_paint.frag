// The plain method's colour pass.
layout(binding = 0) uniform usampler2D trail;
out vec4 color;

void main() {
    float strength = float(texelFetch(trail, ivec2(gl_FragCoord.xy), 0).r) / 100000.0;
    color = vec4(strength, 0.6 * strength, 0.0, 1.0);
}
