// NaN and infinity become 0. It reads the bits, as a compiler may assume that floats are finite.
// The prefix keeps it apart from the names in a user's shader.
vec4 myxo_finite(vec4 value) {
    uvec4 bits = floatBitsToUint(value);
    return uintBitsToFloat(bits * uvec4(notEqual(bits & 0x7f800000u, uvec4(0x7f800000u))));
}
