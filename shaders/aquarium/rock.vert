#include "aquarium/lens.glsl"
#include "aquarium/reef.glsl"
#include "isosurface/vertex.glsl"
#include "lib/palette.glsl"

out vec3 position;
centroid out vec3 normal;
centroid out vec4 crust; // a head of coral's colour, and how alive it is

void main() {
    position = REEF_CORNER + field_position * REEF_SIZE;
    normal = field_normal;
    float head = texelFetch(reef_field, ivec3(field_position * vec3(textureSize(reef_field, 0))), 0).g;
    crust = vec4(palette_at(0.1 + 0.9 * fract(head * 3.0)), step(0.35, head));
    gl_Position = projected(position);
}
