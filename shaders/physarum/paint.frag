// Colours the mould by where its agents are, which is sharper than its trail.
#include "lib/maths.glsl"
#include "lib/palette.glsl"
#include "physarum/grid.glsl"

layout(binding = 0) uniform sampler2D trail;
layout(binding = 1) uniform sampler2D crowding;
in vec2 uv;
out vec4 color;

// Rises to 1 more slowly than tanh, so that thick veins keep their fibres.
float brightness_of(float crowd) {
    float exposed = crowd * knob.exposure;
    return exposed / (exposed + 3.0);
}

// Above 0 where the trail slopes towards a light at the upper left.
float slope_to_light(ivec2 cell) {
    int reach = max(int(grid.y / 360.0), 1);
    ivec2 last = ivec2(grid) - 1;
    float nearer = texelFetch(trail, clamp(cell + ivec2(-reach, reach), ivec2(0), last), 0).r;
    float farther = texelFetch(trail, clamp(cell + ivec2(reach, -reach), ivec2(0), last), 0).r;
    return (farther - nearer) / knob.deposit;
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 crowd = texelFetch(crowding, cell, 0).rg;
    float tone = brightness_of(crowd.x);
    float growth = knob.growth * smoothstep(0.02, 0.25, tone - brightness_of(crowd.y));
    float light = exp2(knob.shine * clamp(6.0 * slope_to_light(cell), -2.5, 1.5));
    float flash = knob.burst_glow * waves_at(length(from_attractor(uv)));

    vec3 body = palette_at(min(tone * 1.15, 1.0));
    body = mix(body, knob.growth_color * peak_of(body), growth);
    color = vec4(body * light * (1.0 + flash), mix(smoothstep(0.0, 0.5, tone), 1.0, knob.backdrop));
}
