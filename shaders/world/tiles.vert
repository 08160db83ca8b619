// Two triangles for each tile, which collapse where the survey finds nothing near.
layout(binding = 0) uniform sampler2D survey;
uniform int tiles_across;
uniform float cells_a_tile;
uniform float cell;
uniform vec2 frame_size;
out vec2 uv;

const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));

void main() {
    int number = gl_VertexID / 6;
    ivec2 tile = ivec2(number % tiles_across, number / tiles_across);
    vec2 middle = (vec2(tile) + 0.5) * cells_a_tile / vec2(textureSize(survey, 0));
    bool is_needed = textureLod(survey, middle, 0.0).x > 0.0;
    uv = is_needed ? vec2(tile + CORNERS[gl_VertexID % 6]) * cells_a_tile * cell / frame_size : vec2(-1.0);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
