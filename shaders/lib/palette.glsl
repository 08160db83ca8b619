// The gradient of src/nodes/palette.h.
layout(binding = 7) uniform sampler2D palette_steps;

// `place` runs from 0, the dark end, to 1.
vec3 palette_at(float place) {
    float steps = float(textureSize(palette_steps, 0).x);
    float u = (0.5 + place * (steps - 1.0)) / steps;
    return textureLod(palette_steps, vec2(u, 0.5), 0.0).rgb * knob.brightness;
}
