// Repeatable randomness. shaders/lib/hash.glsl has the same mixer.
#pragma once

#include <stdint.h>

// Chris Wellons's "lowbias32" constants.
static inline uint32_t hash_mix(uint32_t value) {
    value = (value ^ (value >> 16)) * 0x7feb352dU;
    value = (value ^ (value >> 15)) * 0x846ca68bU;
    return value ^ (value >> 16);
}

static inline uint32_t hash_pair(uint32_t first, uint32_t second) {
    return hash_mix(hash_mix(first + 0x9e3779b9U) ^ second);
}

static inline uint32_t hash_text(const char *text) {
    uint32_t hash = 0;
    for (; *text; text++) {
        hash = hash_pair(hash, (unsigned char)*text);
    }
    return hash;
}

// In [0, 1).
static inline float hash_to_unit(uint32_t hash) {
    return (float)(hash >> 8) / 16777216.0f;
}

// In [-1, 1).
static inline float hash_to_signed(uint32_t hash) {
    return 2 * hash_to_unit(hash) - 1;
}
