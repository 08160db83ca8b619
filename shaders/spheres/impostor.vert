// A square that faces the eye, touches the sphere's front and just covers its outline.
#include "lib/maths.glsl"
#include "spheres/instance.glsl"

flat out vec4 sphere;
out vec3 ray;

void main() {
    sphere = sphere_in_view();
    paint = paint_of(sphere);
    float radius = sphere.w;
    float range = length(sphere.xyz);
    vec3 forward = unit(sphere.xyz);
    vec3 right = unit(cross(forward, vec3(0.0, 1.0, 0.0)));
    vec3 up = cross(right, forward);
    float half_side = radius * sqrt(max(range - radius, 0.0) / (range + radius + 1e-9));
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * half_side;
    ray = sphere.xyz - forward * radius + right * corner.x + up * corner.y;
    gl_Position = projection * vec4(ray, 1.0);
}
