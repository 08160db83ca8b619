// Decides how far this frame is dimmed, and its reds paled, so that under a quarter of it flashes
// too often. One group does it all. The first half of the probes are means, the second points.
#include "master/flashes.glsl"

layout(local_size_x = 128) in;

layout(binding = 0) uniform sampler2D lights;
layout(std430, binding = 0) buffer Probes { Probe probes[]; };
layout(std430, binding = 1) buffer Verdict {
    float dimming; // in stops
    float paling;
    float calm_seconds; // since more dimming was needed
    float paling_seconds_left;
};
uniform float seconds; // since the last frame

const float MOST_AREA = 0.23;
const float RIPPLE = 0.07; // what a refused rise is held to
const int LEVELS = 64;
const float STOPS_A_LEVEL = 4.0 / float(LEVELS);
const float RELEASE = 2.5; // stops a second, for each second of calm
const float PALING_FADE_SECONDS = 0.5;
// Points must flash together to count, or any fine texture in motion would.
const vec2 MEMORY = vec2(1.0, 0.05);
const vec2 LEAST_TOGETHER = vec2(0.0, MOST_AREA);

shared int excessive[2], refused[2], too_red[2], changing[2];
shared int needing[2][LEVELS];
shared float chosen;

vec3 light_of(int index) {
    int width = textureSize(lights, 0).x;
    return texelFetch(lights, ivec2(index % width, index / width), 0).rgb;
}

void survey(int index, int track, float released) {
    Probe probe = probes[index];
    vec3 light = light_of(index);
    grow_older(probe.light, seconds);
    grow_older(probe.red, seconds);
    see_hue(probe, light, MEMORY[track]);
    probes[index] = probe;
    if (probe.red.excess > 0.0) {
        atomicAdd(too_red[track], 1);
    }
    float luminance = luminance_of(light);
    atomicAdd(changing[track], int(would_change(probe, luminance * exp2(-released))));
    if (probe.light.excess > 0.0) {
        atomicAdd(excessive[track], 1);
    } else if (probe.light.is_up == 0.0 && probe.extreme < DARK && !may_rise(probe.light) &&
               luminance > probe.extreme + RIPPLE) {
        float stops = log2(luminance / (probe.extreme + RIPPLE));
        atomicAdd(needing[track][min(int(stops / STOPS_A_LEVEL), LEVELS - 1)], 1);
        atomicAdd(refused[track], int(luminance * exp2(-released) >= probe.extreme + CHANGE));
    }
}

// The least dimming that lets no more than `room` probes rise.
float dimming_for(int track, int room) {
    int level = LEVELS;
    for (int risen = 0; level > 0 && risen + needing[track][level - 1] <= room; level--) {
        risen += needing[track][level - 1];
    }
    return float(level) * STOPS_A_LEVEL;
}

void decide(int allowed, float released) {
    chosen = released;
    for (int track = 0; track < 2; track++) {
        int room = max(allowed - excessive[track], 0);
        chosen = max(chosen, refused[track] > room ? dimming_for(track, room / 2) : 0.0);
    }
    calm_seconds = chosen > released ? 0.0 : min(calm_seconds + seconds, 10.0);
    dimming = chosen;
    bool is_too_red = max(too_red[0], too_red[1]) > allowed;
    paling_seconds_left = is_too_red ? 1.0 + PALING_FADE_SECONDS : max(paling_seconds_left - seconds, 0.0);
    paling = min(paling_seconds_left / PALING_FADE_SECONDS, 1.0);
}

void main() {
    int own = int(gl_LocalInvocationIndex);
    ivec2 size = textureSize(lights, 0);
    int half_count = size.x * size.y / 2;
    needing[own / LEVELS][own % LEVELS] = 0;
    if (own < 2) {
        excessive[own] = refused[own] = too_red[own] = changing[own] = 0;
    }
    float released = max(dimming - RELEASE * seconds * (calm_seconds + 0.5 * seconds), 0.0);
    memoryBarrierShared();
    barrier();
    for (int index = own; index < 2 * half_count; index += int(gl_WorkGroupSize.x)) {
        survey(index, index / half_count, released);
    }
    memoryBarrierShared();
    barrier();
    if (own == 0) {
        decide(int(MOST_AREA * float(half_count)), released);
    }
    memoryBarrierShared();
    barrier();
    for (int index = own; index < 2 * half_count; index += int(gl_WorkGroupSize.x)) {
        Probe probe = probes[index];
        int track = index / half_count;
        bool counts = float(changing[track]) >= LEAST_TOGETHER[track] * float(half_count);
        see_luminance(probe, luminance_of(light_of(index)) * exp2(-chosen), MEMORY[track], counts);
        probes[index] = probe;
    }
}
