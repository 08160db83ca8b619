// The ink as it was part of a step ago, changed by the dye of src/nodes/fluid/dye.h. Reading the
// last step's too fades in what this one added, such as a jet's new ink.
#include "fluid/fluid.glsl"
#include "lib/spline.glsl"

layout(binding = 1) uniform sampler2D newer;
layout(binding = 2) uniform sampler2D older;
uniform float ticks_behind;
uniform mat4 dye;
in vec2 uv;
out vec4 ink;

void main() {
    ink = texelFetch(newer, ivec2(gl_FragCoord.xy), 0);
    if (ticks_behind > 0.0) { // a plain reading would blur it between steps, and so pulse
        vec2 stride = uv - upstream(uv);
        vec2 at = uv + stride * ticks_behind;
        ink = mix(sharp_at(newer, at, ink_cells), sharp_at(older, at - stride, ink_cells), ticks_behind);
    }
    ink = clamp(dye * ink, 0.0, 4.0);
}
