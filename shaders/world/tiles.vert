// Two triangles for each tile, which collapse where it is not chosen.
layout(binding = 4) uniform sampler2D tiles;
uniform int tile_choice;
uniform float tile_side;
uniform vec2 frame_size;
out vec2 uv;

const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));

void main() {
    int number = gl_VertexID / 6, across = textureSize(tiles, 0).x;
    ivec2 tile = ivec2(number % across, number / across);
    bool is_chosen = texelFetch(tiles, tile, 0)[tile_choice] > 0.0;
    uv = is_chosen ? vec2(tile + CORNERS[gl_VertexID % 6]) * tile_side / frame_size : vec2(-1.0);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
