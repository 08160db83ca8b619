// All that painting needs, in one texture that can be enlarged smoothly.
layout(binding = 0) uniform sampler2D dish;
layout(binding = 1) uniform sampler2D climate;
layout(binding = 2) uniform sampler2D last_dish;
uniform vec2 grid;
uniform float ticks_behind;
in vec2 uv;
out vec4 surface;

float v_at(vec2 cells) {
    vec2 at = uv + cells / grid;
    float now = textureLod(dish, at, 0.0).y;
    return ticks_behind > 0.0 ? mix(now, textureLod(last_dish, at, 0.0).y, ticks_behind) : now;
}

void main() {
    vec4 local = texelFetch(climate, ivec2(gl_FragCoord.xy), 0);
    vec2 slope = vec2(v_at(vec2(1, 0)) - v_at(vec2(-1, 0)), v_at(vec2(0, 1)) - v_at(vec2(0, -1)));
    // Measured against the pattern's own size, so that small and large are lit alike.
    surface = vec4(v_at(vec2(0.0)), slope * sqrt(local.z), local.w);
}
