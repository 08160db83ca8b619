// Carries the velocity along itself, and adds the forces. Each part lives on its own face.
#include "fluid/fluid.glsl"

layout(binding = 1) uniform sampler2D velocities;
layout(binding = 2) uniform sampler2D forces;
out vec4 velocity;

const float TOP_SPEED = 6.0;

vec2 carried(vec2 to_face) {
    vec2 uv = (gl_FragCoord.xy - to_face) / grid;
    vec2 from = upstream(uv);
    // What flows in through an open edge arrives slowly, or a draught would feed itself.
    float kept = exp(-(knob.drag + (is_outside(from) ? 8.0 : 0.0)) * seconds);
    return textureLod(velocities, (from * grid + to_face) / (grid + 1.0), 0.0).xy * kept +
           textureLod(forces, uv, 0.0).xy * seconds;
}

void main() {
    vec2 both = vec2(carried(vec2(0.5, 0.0)).x, carried(vec2(0.0, 0.5)).y);
    velocity = vec4(clamp(both, -TOP_SPEED, TOP_SPEED), 0.0, 0.0);
}
