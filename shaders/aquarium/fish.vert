// Gives the mesh its kind's build, sends a wave down it, and turns it along its path.
#include "aquarium/kinds.glsl"
#include "aquarium/lens.glsl"
#include "lib/maths.glsl"

layout(location = 0) in vec4 round_corner; // and how far out on a fin
layout(location = 1) in vec3 sleek_corner;
layout(location = 2) in vec3 corner_normal;
layout(location = 3) in vec4 place; // an Instance of list.comp
layout(location = 4) in vec4 motion;
layout(location = 5) in vec4 paint;
layout(location = 6) in vec4 mood;

out vec3 position;
centroid out vec3 normal;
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

    float aft = 0.5 - corner.x;
    float wave = TAU * (motion.w - 0.8 * aft);
    float reach = (0.015 + 0.085 * aft * aft) * (0.5 + 0.5 * mood.y);
    local.z += reach * sin(wave);
    vec3 outward = unit(corner_normal / scale);
    outward.x -= outward.z * reach * TAU * 0.8 * cos(wave);

    // A frightened fish rolls, and its flank catches the light.
    vec3 forward = unit(motion.xyz * vec3(1.0, 0.7, 1.0) + vec3(1e-5, 0.0, 0.0));
    vec3 level_side = unit(cross(forward, vec3(0.0, 1.0, 0.0)));
    vec2 roll = direction_of((mood.z - 0.5) * (0.3 + 2.2 * mood.x));
    vec3 side = level_side * roll.x + cross(level_side, forward) * roll.y;
    mat3 turn = mat3(forward, cross(side, forward), side);
    position = place.xyz + turn * local * place.w;
    normal = turn * outward;
    coat = vec4(paint.rgb * mix(0.85, 1.1, fract(mood.z * 7.0)), mood.x);
    stripes = kind.stripes;
    finish = kind.finish;
    gl_Position = projected(position);
}
