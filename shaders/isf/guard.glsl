// NaN and infinity become 0. It reads the bits, as a compiler may assume that floats are finite.
vec4 isf_finite(vec4 value) {
    uvec4 bits = floatBitsToUint(value);
    return uintBitsToFloat(bits * uvec4(notEqual(bits & 0x7f800000u, uvec4(0x7f800000u))));
}
