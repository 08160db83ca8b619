// The gradient of src/nodes/parts/palette.h.
layout(binding = 7) uniform sampler2D palette_steps;

const float PALETTE_STEPS = 512.0;

// Linear light, before the node's brightness. `place` runs from 0, the dark end, to 1.
vec3 palette_at(float place) {
    vec3 root = texelFetch(palette_steps, ivec2(clamp(place, 0.0, 1.0) * (PALETTE_STEPS - 1.0) + 0.5, 0), 0).rgb;
    return root * root;
}
