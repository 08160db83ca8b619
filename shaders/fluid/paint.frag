// The ink, with its folds lit from the upper left. SLOW also fades in what the last step added, such
// as a jet's new ink.
#include "fluid/dye.glsl"
#include "fluid/fluid.glsl"
#include "lib/color.glsl"

layout(binding = 1) uniform sampler2D ink;
uniform float ticks_behind;
in vec2 uv;
out vec4 color;

#ifdef SLOW
layout(binding = 2) uniform sampler2D last_ink;

vec4 ink_at(vec2 at) {
    return dyed(mix(textureLod(ink, at, 0.0), textureLod(last_ink, at + upstream(uv) - uv, 0.0), ticks_behind));
}
#else
vec4 ink_at(vec2 at) {
    return textureLod(ink, at, 0.0);
}
#endif

void main() {
    vec2 reach = vec2(-0.7, 0.7) * max(1.0, ink_cells.y / 540.0) / ink_cells;
    // The ink that was here a moment ago has gone on downstream.
    vec2 at = ticks_behind > 0.0 ? uv + (uv - upstream(uv)) * ticks_behind : uv;
    vec4 here = ink_at(at);
    float thickness = presence_of(here);
    float slope = presence_of(ink_at(at - reach)) - presence_of(ink_at(at + reach));
    slope *= knob.shine * 0.05 / (reach.y * (thickness + 0.15));
    float lit = 1.0 + 0.9 * slope / (1.0 + abs(slope));
    vec3 light = here.rgb * pow(thickness + 1e-4, 3.0 * knob.contrast) * lit * lit;
    color = vec4(light * knob.brightness, smoothstep(0.0, 0.6, thickness));
}
