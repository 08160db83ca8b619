// A flow that runs anticlockwise round a picture's light, and so has no divergence.
#include "lib/color.glsl"

layout(binding = 0) uniform sampler2D picture;
uniform vec2 grid;
in vec2 uv;
out vec4 velocity;

const float SPEED_AT_AN_EDGE = 0.5;

float light_at(vec2 cells) {
    return presence_over(picture, uv + cells / grid, grid * 0.5);
}

void main() {
    vec2 along = vec2(light_at(vec2(0, 1)) - light_at(vec2(0, -1)), light_at(vec2(-1, 0)) - light_at(vec2(1, 0)));
    velocity = vec4(along * SPEED_AT_AN_EDGE, 0.0, 0.0);
}
