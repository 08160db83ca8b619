#include "aquarium/water.glsl"

uniform float opacity; // of its layer, in a world
in vec2 uv;
out vec4 color;

void main() {
    color = vec4(textureLod(haze, uv, 0.0).rgb * knob.brightness, 1.0) * opacity;
}
