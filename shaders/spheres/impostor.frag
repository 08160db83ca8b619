// Casts the pixel's ray at the sphere, and writes the depth of the hit.
#include "lib/camera.glsl"
#include "spheres/shade.glsl"

flat in vec4 sphere;
in vec3 ray;
// The triangle lies before the sphere, so the GPU may still reject hidden pixels early.
layout(depth_greater) out float gl_FragDepth;

void main() {
    vec3 direction = normalize(ray);
    // Measured from the ray's nearest point, which stays exact for a small, distant sphere.
    vec3 miss = direction * dot(direction, sphere.xyz) - sphere.xyz;
    float inside = sphere.w * sphere.w - dot(miss, miss);
    if (inside <= 0.0) {
        discard;
    }
    vec3 surface = miss - direction * sqrt(inside);
    color = shade(surface / sphere.w, -direction);
    gl_FragDepth = depth_of(sphere.xyz + surface);
}
