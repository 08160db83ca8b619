// One corner of a sphere's mesh.
#include "spheres/instance.glsl"

layout(location = 0) in vec4 place;
layout(location = 1) in vec4 motion;
layout(location = 2) in vec3 corner;
layout(location = 3) in float hue;
out vec3 normal;
out vec3 position;

// The flat faces lie inside the corners; this gives the mesh the true sphere's outline area.
const float SWELL = 1.037;

void main() {
    Instance own = rewound(Instance(place, motion, hue, gl_InstanceID));
    vec4 sphere = sphere_in_view(own);
    paint = paint_of(own, sphere);
    normal = mat3(view) * corner;
    position = sphere.xyz + normal * sphere.w * SWELL;
    gl_Position = projection * vec4(position, 1.0);
}
