// All that painting needs, in one texture that can be enlarged smoothly.
layout(binding = 0) uniform sampler2D dish;
layout(binding = 1) uniform sampler2D climate;
uniform vec2 grid;
in vec2 uv;
out vec4 surface;

float v_at(vec2 cells) {
    return textureLod(dish, uv + cells / grid, 0.0).y;
}

void main() {
    vec4 local = texelFetch(climate, ivec2(gl_FragCoord.xy), 0);
    vec2 slope = vec2(v_at(vec2(1, 0)) - v_at(vec2(-1, 0)), v_at(vec2(0, 1)) - v_at(vec2(0, -1)));
    // Measured against the pattern's own size, so that small and large are lit alike.
    surface = vec4(v_at(vec2(0.0)), slope * sqrt(local.z), local.w);
}
