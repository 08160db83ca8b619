// Colours the mould by where its agents are, which is sharper than its trail.
#include "lib/maths.glsl"
#include "lib/palette.glsl"
#include "physarum/cell.glsl"
#include "physarum/waves.glsl"

layout(binding = 3, r32ui) uniform readonly uimage2D cells;
in vec2 offset;
in vec4 margins;
flat in vec4 radii;
flat in vec4 flashes;
flat in vec4 tint;
flat in vec4 finish;
out vec4 color;

void main() {
    Cell cell = unpack_cell(imageLoad(cells, ivec2(gl_FragCoord.xy)).r);
    // Rises more slowly than tanh, so that thick veins keep their fibres.
    float tone = min(1.15 * cell.crowding / (cell.crowding + finish.x), 1.0);
    vec2 inside = min(min(margins.xy, margins.zw), 1.0);
    tone *= inside.x * inside.y;
    float lit = 1.0 + 0.8 * finish.y * cell.slope;
    float flash = 1.0 + waves_at(length(offset), radii, flashes);

    vec3 body = palette_at(tone);
    body = mix(body, tint.rgb * peak_of(body), tint.a * cell.growth);
    color = vec4(body * (lit * lit * flash * finish.z), mix(min(2.0 * tone, 1.0), 1.0, finish.w));
}
