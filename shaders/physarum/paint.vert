// Covers the target, and works out once what every pixel of paint.frag needs.
#include "current/current.glsl"
#include "physarum/grid.glsl"

uniform vec3 growth_color;
out vec2 offset; // from the first attractor
out vec4 margins; // to each edge: 1 where the fade ends
flat out float pitch;
flat out float contrast;
flat out vec4 radii;
flat out vec4 flashes;
flat out vec4 tint;    // colour, amount
flat out vec4 finish; // half-bright crowding, shine, brightness, backdrop

void main() {
    vec2 uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
    offset = from_first_attractor(uv);
    margins = vec4(uv, 1.0 - uv) * grid.xyxy / max(min(grid.x, grid.y) * knob.edge_fade * 0.01, 0.1);
    pitch = attractor_pitch;
    contrast = knob.contrast;
    radii = wave_radius;
    flashes = wave_strength * knob.burst_glow;
    tint = vec4(growth_color, knob.growth);
    finish = vec4(3.0 / knob.exposure, knob.shine, knob.brightness, knob.backdrop);
}
