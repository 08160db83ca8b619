// Gives the mesh its kind's build and coat.
#include "aquarium/fish_pose.glsl"
#include "aquarium/kinds.glsl"

layout(location = 0) in vec4 round_corner; // and how far out on a fin
layout(location = 1) in vec3 sleek_corner;
layout(location = 2) in vec3 corner_normal;

out vec4 on_body; // along, up in heights, up in lengths, and out on a fin
flat out vec4 coat;        // colour and fright
flat out vec4 stripes;
flat out vec4 finish;

void main() {
    Kind kind = KINDS[int(paint.w)];
    vec3 scale = vec3(1.0, kind.build.yz);
    vec3 corner = mix(round_corner.xyz, sleek_corner, kind.build.w);
    vec3 local = corner * scale;
    on_body = vec4(corner.xy, local.y, round_corner.w);
    pose(local, unit(corner_normal / scale));
    coat = vec4(paint.rgb * mix(0.85, 1.1, fract(mood.z * 7.0)), mood.x);
    stripes = kind.stripes;
    finish = kind.finish;
}
