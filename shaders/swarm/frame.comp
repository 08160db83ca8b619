// Follows the swarm's centre and size, measured on an even sample of its particles.
#include "swarm/between.glsl"

const int LANES = 64;
const int MOST_MEASURED = 2048;
layout(local_size_x = 64) in;
uniform float share;

shared vec4 lane_sums[LANES];

vec4 sum_of_lanes(vec4 own) {
    barrier();
    lane_sums[gl_LocalInvocationIndex] = own;
    memoryBarrierShared();
    barrier();
    vec4 sum = vec4(0.0);
    for (int lane = 0; lane < LANES; lane++) {
        sum += lane_sums[lane];
    }
    return sum;
}

void main() {
    int stride = (particle_count + MOST_MEASURED - 1) / MOST_MEASURED;
    int first = int(gl_LocalInvocationIndex) * stride;
    vec4 sum = vec4(0.0);
    for (int particle = first; particle < particle_count; particle += LANES * stride) {
        sum += vec4(position_now(particle), 1.0);
    }
    sum = sum_of_lanes(sum);
    vec3 center = sum.xyz / sum.w;

    // Sixth powers let the outermost creatures decide, but not a few strays.
    float powers = 0.0;
    for (int particle = first; particle < particle_count; particle += LANES * stride) {
        vec3 offset = position_now(particle) - center;
        powers += pow(dot(offset, offset) + 1e-6, 3.0);
    }
    float size = max(pow(sum_of_lanes(vec4(powers)).x / sum.w, 1.0 / 6.0), 0.1);
    if (gl_LocalInvocationIndex == 0u) {
        // It widens sooner than it closes in, and never loses the swarm.
        float followed = mix(frame_size, size, size > frame_size ? min(3.0 * share, 1.0) : share);
        frame_size = max(followed, size / 1.3);
        frame_center = center + limited((frame_center - center) * (1.0 - share), 0.2 * frame_size);
    }
}
