#include "isosurface/vertex.glsl"
#include "lib/camera.glsl"

uniform float field_side;
centroid out vec3 in_field;
centroid out vec3 normal;
invariant gl_Position; // three programs must agree on each depth

void main() {
    in_field = field_position;
    normal = field_normal;
    gl_Position = projection * view * vec4((field_position - 0.5) * field_side, 1.0);
}
