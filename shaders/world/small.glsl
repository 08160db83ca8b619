// A texel of the small picture. Its circle is the radius of its blur in texels, and below 0 when it
// is nearer than the focus.
struct Small {
    vec4 color;
    float circle;
    bool is_drawn; // not beyond the tiles
};

uvec4 pack_small(Small texel) {
    return uvec4(packHalf2x16(texel.color.rg), packHalf2x16(texel.color.ba), floatBitsToUint(texel.circle), uint(texel.is_drawn));
}

Small unpack_small(uvec4 bits) {
    return Small(vec4(unpackHalf2x16(bits.x), unpackHalf2x16(bits.y)), uintBitsToFloat(bits.z), bits.w != 0u);
}
