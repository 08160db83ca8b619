// Repeatable randomness. src/base/hash.h has the same mixer.

uint hash_mix(uint value) {
    value = (value ^ (value >> 16)) * 0x7feb352du;
    value = (value ^ (value >> 15)) * 0x846ca68bu;
    return value ^ (value >> 16);
}

// In [0, 1).
float hash_to_unit(uint hash) {
    return float(int(hash >> 8)) / 16777216.0;
}

// The next number in [0, 1) of the stream that `state` holds.
float random(inout uint state) {
    state = hash_mix(state + 0x9e3779b9u);
    return hash_to_unit(state);
}

vec3 random_three(inout uint state) {
    float first = random(state);
    float second = random(state);
    return vec3(first, second, random(state));
}
