// Blurs a level into the next larger one; alpha is its share there.
layout(binding = 0) uniform sampler2D smaller;
uniform vec2 texel; // of the target
in vec2 uv;
out vec4 color;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        sum += textureLod(smaller, uv + corner * texel, 0.0).rgb;
    }
    color = vec4(sum / 4.0, mix(0.25, 0.9, knob.radius));
}
