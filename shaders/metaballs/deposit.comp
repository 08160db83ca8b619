// Shares each sphere's weight among the eight voxels round it.
#include "metaballs/volumes.glsl"

layout(local_size_x = 128) in;
layout(std430, binding = 0) readonly buffer Places {
    vec4 places[];
};
layout(std430, binding = 1) readonly buffer Motions {
    vec4 motions[];
};
uniform int sphere_count;
uniform float usual_radius;
uniform float field_side;
uniform float seconds_behind;

void main() {
    int sphere = int(gl_GlobalInvocationID.x);
    if (sphere >= sphere_count) {
        return;
    }
    vec4 place = places[sphere];
    vec4 motion = motions[sphere];
    vec3 position = (place.xyz - motion.xyz * seconds_behind) / field_side;
    float size = place.w / usual_radius;
    // Strays melt away inside a ball, so that the box never shows.
    float weight = TALLY_UNIT * size * size * size * (1.0 - smoothstep(0.42, 0.47, length(position)));
    if (!(weight > 0.0)) {
        return;
    }
    vec3 at = (position + 0.5) * float(imageSize(field).x) - 0.5;
    for (int corner = 0; corner < 8; corner++) {
        ivec3 side = ivec3(corner, corner >> 1, corner >> 2) & 1;
        vec3 shares = mix(1.0 - fract(at), fract(at), vec3(side));
        float part = round(weight * shares.x * shares.y * shares.z);
        imageAtomicAdd(tallies, weight_texel(ivec3(at) + side), uint(part));
        imageAtomicAdd(tallies, color_texel(ivec3(at) + side), uint(part * motion.w + 0.5));
    }
}
