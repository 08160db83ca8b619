// Colours the mould by where its agents are, which is sharper than its trail. With SPECIES, each
// of several has its own colour.
#include "current/current.glsl"
#include "physarum/cell.glsl"
#include "physarum/tone.glsl"

layout(binding = 0, r32ui) uniform readonly uimage2D cells[4];
in vec2 offset;
in vec4 margins;
flat in vec4 radii;
flat in vec4 flashes;
flat in vec4 tint;
flat in vec4 finish;
out vec4 color;

// Its light, and its tone.
vec4 painted(uint bits, vec3 own) {
    Cell cell = unpack_cell(bits);
    vec2 inside = min(min(margins.xy, margins.zw), 1.0);
    float tone = tone_of(cell.crowding, finish.x) * inside.x * inside.y;
    float lit = 1.0 + 0.8 * finish.y * cell.slope;
#ifdef SPECIES
    vec3 body = shade_of(own, tone);
#else
    vec3 body = palette_at(tone);
#endif
    return vec4(mix(body, tint.rgb * peak_of(body), tint.a * cell.growth) * lit * lit, tone);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 mould = painted(imageLoad(cells[0], pixel).r, species_colors[0].rgb);
#ifdef SPECIES
    for (int i = 1; i < 4; i++) {
        vec4 other = painted(imageLoad(cells[i], pixel).r, species_colors[i].rgb);
        mould = vec4(mould.rgb + other.rgb, max(mould.a, other.a));
    }
#endif
    float flash = 1.0 + waves_at(length(offset), radii, flashes);
    color = vec4(mould.rgb * (flash * finish.z), mix(min(2.0 * mould.a, 1.0), 1.0, finish.w));
}
