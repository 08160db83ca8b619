// A texel of the small picture. Its circle is the radius of its blur in texels, and below 0 when it
// is nearer than the focus.
struct Small {
    vec4 color;
    float circle;
};

uniform float widest;

// Zero is an empty texel, far away.
uvec4 pack_small(Small texel) {
    return uvec4(packHalf2x16(texel.color.rg), packHalf2x16(texel.color.ba), floatBitsToUint(widest - texel.circle), 0u);
}

Small unpack_small(uvec4 bits) {
    return Small(vec4(unpackHalf2x16(bits.x), unpackHalf2x16(bits.y)), widest - uintBitsToFloat(bits.z));
}
