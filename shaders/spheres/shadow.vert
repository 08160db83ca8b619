// Every `stride`th sphere as a spot in the light's view, which stands for those that are left out.
#include "lib/camera.glsl"

layout(binding = 0) uniform samplerBuffer places;
layout(binding = 1) uniform samplerBuffer motions;
uniform int stride;
uniform float seconds_behind;
uniform float map_side;
flat out vec3 moments;

const float NARROWEST = 3.0, WIDEST = 48.0; // in texels

void main() {
    int number = gl_VertexID * stride;
    vec4 place = texelFetch(places, number);
    vec4 clip = projection * view * vec4(place.xyz - texelFetch(motions, number).xyz * seconds_behind, 1.0);
    float width = place.w * projection[0][0] * map_side / clip.w;
    gl_Position = clip;
    gl_PointSize = clamp(1.3 * width, NARROWEST, WIDEST);

    // It lies at the sphere's back, so that a large one does not shade its own lit side.
    float depth = 0.5 + 0.5 * (clip.z - 0.7 * place.w * projection[2][2]) / clip.w;
    float cover = min(float(stride) * width * width / (gl_PointSize * gl_PointSize), float(stride));
    moments = cover * vec3(1.0, depth, depth * depth);
}
