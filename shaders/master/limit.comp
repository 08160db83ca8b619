// Decides how far this frame is dimmed, and its reds paled, so that under a quarter of it flashes
// too often. One group does it all. The first half of the probes are means, the second points.
#include "master/flashes.glsl"
#include "master/limited.glsl"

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
const int STEPS = 80;
const float STOPS_A_STEP = 5.0 / float(STEPS);
const float RELEASE = 2.5; // stops a second, for each second of calm
const float PALING_FADE_SECONDS = 0.5;
// Points must flash together to count, or any fine texture in motion would.
const vec2 MEMORY = vec2(1.0, 0.05);
const vec2 LEAST_TOGETHER = vec2(0.0, MOST_AREA);

// Each measure of each track is tallied apart.
const int TALLIES = 2 * MEASURES;
shared int excessive[TALLIES], refused[TALLIES], changing[TALLIES];
shared int needing[TALLIES][STEPS];
shared int too_red[2];
shared vec2 chosen; // dimming and paling

vec3 light_of(int index) {
    int width = textureSize(lights, 0).x;
    return texelFetch(lights, ivec2(index % width, index / width), 0).rgb;
}

float paling_for(float seconds_left) {
    return clamp(seconds_left / PALING_FADE_SECONDS, 0.0, 1.0);
}

// `level` has been dimmed by `released` stops.
void survey_swing(Swing swing, Level level, int tally, float released) {
    bool changes = would_change(swing, level);
    float held = start_of_change(swing, level) + RIPPLE;
    float undimmed = level.value * exp2(released);
    atomicAdd(changing[tally], int(changes));
    if (swing.changes.excess > 0.0) {
        atomicAdd(excessive[tally], 1);
    } else if (swing.changes.is_up == 0.0 && !may_rise(swing.changes) && undimmed > held) {
        atomicAdd(needing[tally][min(int(log2(undimmed / held) / STOPS_A_STEP), STEPS - 1)], 1);
        atomicAdd(refused[tally], int(changes));
    }
}

void survey(int index, int track, vec2 released) {
    Probe probe = probes[index];
    vec3 light = light_of(index);
    grow_older(probe.hue.changes, seconds);
    // Dimmed, as that can turn a dark red to black. Not paled, or the paling would end itself.
    see_hue(probe.hue, light * exp2(-released.x), MEMORY[track]);
    if (probe.hue.changes.excess > 0.0) {
        atomicAdd(too_red[track], 1);
    }
    light = limited(light, released.x, released.y);
    for (int measure = 0; measure < MEASURES; measure++) {
        grow_older(probe.swings[measure].changes, seconds);
        survey_swing(probe.swings[measure], level_of(light, measure), track * MEASURES + measure, released.x);
    }
    probes[index] = probe;
}

// The least dimming that lets no more than `room` probes rise.
float dimming_for(int tally, int room) {
    int steps = STEPS;
    for (int risen = 0; steps > 0 && risen + needing[tally][steps - 1] <= room; steps--) {
        risen += needing[tally][steps - 1];
    }
    return float(steps) * STOPS_A_STEP;
}

void decide(int allowed, float released) {
    float needed = released;
    for (int tally = 0; tally < TALLIES; tally++) {
        int room = max(allowed - excessive[tally], 0);
        needed = max(needed, refused[tally] > room ? dimming_for(tally, room / 2) : 0.0);
    }
    calm_seconds = needed > released ? 0.0 : min(calm_seconds + seconds, 10.0);
    dimming = needed;
    bool is_too_red = max(too_red[0], too_red[1]) > allowed;
    paling_seconds_left = is_too_red ? 1.0 + PALING_FADE_SECONDS : max(paling_seconds_left - seconds, 0.0);
    paling = paling_for(paling_seconds_left);
    chosen = vec2(needed, paling);
}

void see_what_is_shown(int index, int track, float least_changing) {
    vec3 light = limited(light_of(index), chosen.x, chosen.y);
    for (int measure = 0; measure < MEASURES; measure++) {
        Swing swing = probes[index].swings[measure];
        bool counts = float(changing[track * MEASURES + measure]) >= least_changing;
        see_level(swing, level_of(light, measure), MEMORY[track], counts);
        probes[index].swings[measure] = swing;
    }
}

void main() {
    int own = int(gl_LocalInvocationIndex);
    ivec2 size = textureSize(lights, 0);
    int half_count = size.x * size.y / 2;
    for (int index = own; index < TALLIES * STEPS; index += int(gl_WorkGroupSize.x)) {
        needing[index / STEPS][index % STEPS] = 0;
    }
    if (own < TALLIES) {
        excessive[own] = refused[own] = changing[own] = 0;
    }
    if (own < 2) {
        too_red[own] = 0;
    }
    vec2 released = vec2(max(dimming - RELEASE * seconds * (calm_seconds + 0.5 * seconds), 0.0),
                         paling_for(paling_seconds_left - seconds));
    memoryBarrierShared();
    barrier();
    for (int index = own; index < 2 * half_count; index += int(gl_WorkGroupSize.x)) {
        survey(index, index / half_count, released);
    }
    memoryBarrierShared();
    barrier();
    if (own == 0) {
        decide(int(MOST_AREA * float(half_count)), released.x);
    }
    memoryBarrierShared();
    barrier();
    for (int index = own; index < 2 * half_count; index += int(gl_WorkGroupSize.x)) {
        int track = index / half_count;
        see_what_is_shown(index, track, LEAST_TOGETHER[track] * float(half_count));
    }
}
