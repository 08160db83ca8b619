// A user's model, which swims as a fish does.
#include "aquarium/fish_pose.glsl"
#include "lib/color.glsl"

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 corner_normal;
layout(location = 2) in vec2 corner_uv;
layout(location = 7) in vec4 corner_color;

centroid out vec2 uv;
centroid out vec3 coat;
flat out float fright;

void main() {
    vec3 heading = knob.model_reversed ? vec3(-1.0, 1.0, -1.0) : vec3(1.0);
    pose(0.5 * corner * heading, corner_normal * heading);
    uv = corner_uv;
    coat = from_srgb(corner_color.rgb) * mix(vec3(1.0), paint.rgb, knob.model_tint);
    fright = mood.x;
}
