// Curl noise (Bridson, Hourihan and Nordenstam, 2007). The curl of any smooth field has no
// divergence, so what rides it swirls without bunching up.
#include "lib/hash.glsl"

// A vector in -1..1 for each lattice point. The lattice repeats every 256.
vec3 lattice_vector(ivec3 point) {
    point &= 255;
    uint hash = hash_mix(uint(point.x | (point.y << 8) | (point.z << 16)) + 1u);
    return vec3(ivec3(uvec3(hash, hash >> 10, hash >> 20) & 1023u)) / 511.5 - 1.0;
}

// Three smooth noises, each in -1..1.
vec3 lattice_noise(vec3 position) {
    vec3 fade = smoothstep(0.0, 1.0, fract(position));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        ivec3 side = ivec3(i, i >> 1, i >> 2) & 1;
        vec3 weight = mix(1.0 - fade, fade, vec3(side));
        sum += weight.x * weight.y * weight.z * lattice_vector(ivec3(floor(position)) + side);
    }
    return sum;
}

// The exact curl of the lattice's vectors, blended with a quintic fade.
vec3 lattice_curl(vec3 position) {
    vec3 corner = floor(position);
    vec3 along = position - corner;
    vec3 fade = along * along * along * (along * (along * 6.0 - 15.0) + 10.0);
    vec3 slope = 30.0 * along * along * (1.0 - along) * (1.0 - along);
    vec3 curl = vec3(0.0);
    for (int i = 0; i < 8; i++) {
        ivec3 side = ivec3(i, i >> 1, i >> 2) & 1;
        vec3 weight = mix(1.0 - fade, fade, vec3(side));
        vec3 gradient = (vec3(side) * 2.0 - 1.0) * slope * weight.yzx * weight.zxy;
        curl += cross(gradient, lattice_vector(ivec3(corner) + side));
    }
    return curl;
}

// Rotations, which keep a field free of divergence and hide the lattice's axes.
const mat3 COARSE_TURN = mat3(2.0, -1.0, 2.0, 2.0, 2.0, -1.0, -1.0, 2.0, 2.0) / 3.0;
const mat3 FINE_TURN = mat3(2.0, 3.0, 6.0, 3.0, -6.0, 2.0, 6.0, 2.0, -3.0) / 7.0;

// Two octaves that slide through each other as `shift` runs from 0 to 256.
vec3 curl_noise(vec3 position, float shift, float detail) {
    vec3 coarse = lattice_curl(COARSE_TURN * position + vec3(shift, 0.0, 0.0));
    vec3 fine = lattice_curl(FINE_TURN * position * 2.3 + vec3(0.0, -2.0 * shift, 0.5));
    return coarse * COARSE_TURN + detail * (fine * FINE_TURN);
}
