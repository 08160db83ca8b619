// One axis of a bell over nine strides. Each pair of taps is read at once, between the two.
layout(binding = 0) uniform sampler2D moments;
uniform vec2 stride;
in vec2 uv;
out vec4 blurred;

vec4 either_side(float strides) {
    return textureLod(moments, uv + stride * strides, 0.0) + textureLod(moments, uv - stride * strides, 0.0);
}

void main() {
    blurred = 0.18 * textureLod(moments, uv, 0.0) + 0.29 * either_side(1.44) + 0.12 * either_side(3.35);
}
