// One frame of a tile that loops in space and time. Red is the net of light, about 1 on average:
// the borders of cells whose points circle. Green is a slow swell, in 0..1.
#include "lib/curl.glsl"
#include "lib/maths.glsl"

uniform float phase;
in vec2 uv;
out vec4 color;

float net(vec2 at, int meshes, float turns) {
    at *= float(meshes);
    float total = 0.0;
    float strongest = 0.0;
    for (int i = 0; i < 9; i++) {
        ivec2 cell = ivec2(floor(at)) + ivec2(i % 3, i / 3) - 1;
        vec3 own = lattice_vector(ivec3((cell + meshes) % meshes, meshes));
        vec2 point = vec2(cell) + 0.5 + 0.36 * sin(TAU * (turns * phase + own.xy));
        float claim = exp(-9.0 * distance(at, point));
        total += claim;
        strongest = max(strongest, claim);
    }
    float contested = 1.0 - strongest / total; // a half on a border, and more at a corner
    return 14.0 * contested * contested * contested;
}

void main() {
    vec2 bent = uv + 0.018 * sin(TAU * (uv.yx * vec2(3.0, 4.0) + phase * vec2(17.0, -13.0))) +
                0.007 * sin(TAU * (uv.yx * vec2(8.0, 7.0) + uv * 3.0 + phase * vec2(-29.0, 23.0)));
    float light = 0.35 + 1.3 * net(bent, 6, 24.0) + 0.5 * net(bent + 0.37, 9, -31.0);
    vec3 waves = sin(TAU * (uv * mat3x2(1.0, 2.0, 3.0, -1.0, -2.0, 3.0) + phase * vec3(5.0, -7.0, 9.0)));
    color = vec4(light, 0.5 + dot(waves, vec3(1.0 / 6.0)), 0.0, 1.0);
}
