// Small arithmetic, and the simulations' fixed clock.
#pragma once

#include <math.h>

#define TAU 6.283185307179586
#define TICKS_PER_SECOND 60
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)
// The noise of shaders/lib/curl.glsl repeats after this many eddies, so a phase can wrap unseen.
#define CURL_PERIOD 256.0f

static inline float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

// From 0 to 1, slowly at both ends.
static inline float eased(float share) {
    return share * share * (3 - 2 * share);
}

static inline double fraction(double value) {
    return value - floor(value);
}

// Never negative, unlike fmod.
static inline double modulo(double value, double length) {
    return value - length * floor(value / length);
}

static inline float radians(float degrees) {
    return degrees * (float)(TAU / 360);
}

// The share of its remaining way that a follower with this time constant covers in `seconds`.
static inline float follow_share(float seconds, float time_constant) {
    return time_constant > 0 ? 1 - expf(-seconds / time_constant) : 1;
}

static inline int smaller(int first, int second) {
    return first < second ? first : second;
}

static inline int divide_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

// The part of the whole that falls to groups 0 to `last`, of `count`. Shares that are all 0 are
// equal.
static inline float share_up_to(const float *shares, int count, int last) {
    float part = 0;
    float whole = 0;
    for (int i = 0; i < count; i++) {
        whole += shares[i] + 1e-12f;
        part = i <= last ? whole : part;
    }
    return part / whole;
}
