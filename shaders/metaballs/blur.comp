// A Gaussian along x (FIRST), y or z (LAST). Each invocation owns a whole line and slides a window
// down it, so a voxel is read once and can be overwritten in place.
#include "metaballs/volumes.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
uniform float deviation;
uniform float skin_weight; // the spheres in a voxel at the skin

const int REACH = 6;
const int WINDOW = 2 * REACH + 1;

#if defined(FIRST)
#define VOXEL(line, along) ivec3(along, line)
#elif defined(LAST)
#define VOXEL(line, along) ivec3(line, along)
#else
#define VOXEL(line, along) ivec3(line.x, along, line.y)
#endif

// Outside the volume, loads give zero and stores do nothing.
vec2 take(ivec3 voxel, float per_tally) {
#ifdef FIRST
    uvec2 tally = uvec2(imageLoad(tallies, weight_texel(voxel)).r, imageLoad(tallies, color_texel(voxel)).r);
    if (tally.x != 0u) {
        imageStore(tallies, weight_texel(voxel), uvec4(0));
        imageStore(tallies, color_texel(voxel), uvec4(0));
    }
    vec2 density = vec2(tally) * per_tally;
    return density * min(6e4 / max(density.x, 1.0), 1.0); // within a half float
#else
    return imageLoad(field, voxel).rg;
#endif
}

// A Gaussian's logarithm is a parabola, which interpolates far better than its tail.
vec2 finished(vec2 sum) {
#ifdef LAST
    return vec2(log(sum.x + 0.01), clamp(sum.y / max(sum.x, 1e-4), 0.0, 1.0));
#else
    return sum;
#endif
}

void main() {
    ivec2 line = ivec2(gl_GlobalInvocationID.xy);
    int side = imageSize(field).x;
    float per_tally = 1.0 / (TALLY_UNIT * skin_weight);
    float taps[WINDOW];
    vec2 window[WINDOW];
    float total = 0.0;
    for (int i = 0; i < WINDOW; i++) {
        taps[i] = exp(-0.5 * float((i - REACH) * (i - REACH)) / (deviation * deviation));
        total += taps[i];
        window[i] = vec2(0.0);
    }
    for (int along = 0; along < side + REACH; along++) {
        window[WINDOW - 1] = take(VOXEL(line, along), per_tally);
        vec2 sum = window[0] * taps[0];
        for (int i = 1; i < WINDOW; i++) {
            sum += window[i] * taps[i];
            window[i - 1] = window[i];
        }
        imageStore(field, VOXEL(line, along - REACH), vec4(finished(sum / total), 0.0, 0.0));
    }
}
