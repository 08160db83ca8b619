// What the flash limiter sees. The lower half of the target holds each cell's mean light, and the
// upper half one point of each cell, for fine patterns that flash without changing their mean.
#include "lib/hash.glsl"
#include "master/shown.glsl"

uniform vec2 cells;
out vec4 color;

const int TAPS = 3; // each way

void main() {
    vec2 cell = mod(floor(gl_FragCoord.xy), cells);
    // Off the lattice, so that no pattern can hide between the taps.
    uint chance = hash_mix(uint(cell.x + cell.y * cells.x));
    vec2 shift = vec2(hash_to_unit(chance), hash_to_unit(hash_mix(chance)));
    int taps = gl_FragCoord.y < cells.y ? TAPS : 1;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < taps * taps; i++) {
        sum += shown_at((cell + (vec2(i % taps, i / taps) + shift) / float(taps)) / cells);
    }
    color = vec4(sum / float(taps * taps), 1.0);
}
