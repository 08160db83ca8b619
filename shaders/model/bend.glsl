// Bends the space that the model stands in, so that no seam of its mesh can open.
#include "lib/maths.glsl"
#include "model/bands.glsl"
#include "model/lattice.glsl"

layout(binding = 2) uniform sampler3D jelly_offsets;
uniform float jelly; // 0 while it sleeps
uniform float noise_phase;

const float LUMPS_A_LAP = 8.0;

vec3 jelly_at(vec3 point) {
    return jelly * textureLod(jelly_offsets, lattice_uv(point), 0.0).xyz;
}

// Three waves that push each other about.
vec3 lumps_at(vec3 point, float lot) {
    const mat3 WAYS = mat3(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) / 3.0;
    vec3 phases = TAU * (WAYS * point / knob.swell_size + lot + noise_phase * (LUMPS_A_LAP + vec3(0.0, -3.0, 1.0)));
    vec3 waves = sin(phases + 0.9 * cos(phases.yzx));
    return 0.12 * knob.swell_size * (waves * WAYS) + 0.15 * (waves.x + waves.y + waves.z) * point;
}

vec3 bent(vec3 rest, float lot) {
    vec3 point = rest + jelly_at(rest) + knob.swell * lumps_at(rest, lot);
    if (knob.spectrum_along != SPECTRUM_ALONG_COPIES) {
        vec3 axis = knob.spectrum_along == SPECTRUM_ALONG_X ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
        point *= 1.0 + (1.0 - axis) * knob.spectrum * band_at(0.5 + 0.5 * dot(rest, axis));
    }
    point.zx = turned(point.zx, direction_of(0.5 * radians(knob.wring) * rest.y));
    return point;
}

// From how the space nearby is bent. The reach is a whole cell of the jelly, which hides its creases.
vec3 bent_normal(vec3 rest, vec3 normal, vec3 point, float lot) {
    mat3 axes = mat3(LATTICE_PITCH);
    for (int i = 0; i < 3; i++) {
        axes[i] = bent(rest + axes[i], lot) - point;
    }
    return unit(mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])) * normal);
}
