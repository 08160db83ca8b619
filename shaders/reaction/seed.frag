// A dish of u, with blots of v.
#include "lib/curl.glsl"

uniform vec2 grid;
uniform uint seed;
out vec4 chemicals;

void main() {
    float layer = float(seed & 255u);
    float blot = lattice_noise(vec3(gl_FragCoord.xy / (9.0 * knob.scale), layer)).x;
    float region = 0.5 + 0.5 * lattice_noise(vec3(gl_FragCoord.xy / grid.y * 5.0, layer + 1.0)).x;
    chemicals = blot > 0.3 && region < knob.coverage ? vec4(0.4, 0.3, 0.0, 0.0) : vec4(1.0, 0.0, 0.0, 0.0);
}
