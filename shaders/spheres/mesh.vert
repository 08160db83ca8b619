// One corner of a sphere's mesh.
#include "spheres/instance.glsl"

layout(location = 2) in vec3 corner;
out vec3 normal;
out vec3 position;

// The flat faces lie inside the corners; this gives the mesh the true sphere's outline area.
const float SWELL = 1.037;

void main() {
    vec4 sphere = sphere_in_view();
    paint = paint_of(sphere);
    normal = mat3(view) * corner;
    position = sphere.xyz + normal * sphere.w * SWELL;
    gl_Position = projection * vec4(position, 1.0);
}
