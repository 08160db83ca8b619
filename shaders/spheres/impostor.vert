// A triangle that faces the eye, touches the sphere's front and just covers its outline. It is not
// an instance, as one of three vertices would leave most of a GPU's lanes idle.
#include "lib/maths.glsl"
#include "spheres/instance.glsl"

layout(binding = 0) uniform samplerBuffer places;
layout(binding = 1) uniform samplerBuffer motions;
layout(binding = 2) uniform samplerBuffer hues;
flat out vec4 sphere;
out vec3 ray;

void main() {
    int number = gl_VertexID / 3;
    Instance own = rewound(Instance(texelFetch(places, number), texelFetch(motions, number), texelFetch(hues, number).r, number));
    sphere = sphere_in_view(own);
    paint = paint_of(own, sphere);
    float radius = sphere.w;
    float range = length(sphere.xyz);
    vec3 forward = unit(sphere.xyz);
    vec3 right = unit(cross(forward, vec3(0.0, 1.0, 0.0)));
    vec3 up = cross(right, forward);
    float outline = radius * sqrt(max(range - radius, 0.0) / (range + radius + 1e-9));
    float side = float(gl_VertexID - 3 * number - 1);
    vec2 corner = (side == 0.0 ? vec2(0.0, 2.0) : vec2(-sqrt(3.0) * side, -1.0)) * outline;
    ray = sphere.xyz - forward * radius + right * corner.x + up * corner.y;
    gl_Position = projection * vec4(ray, 1.0);
}
