// All that painting needs to know of a cell, in 32 bits.
struct Look {
    float crowding; // the recent count, as a multiple of the mean
    float slope;    // -1..1: above 0 where the trail faces a light at the upper left
    float growth;   // -1..1: above 0 where the trail is rising
};

uint pack_look(Look look) {
    return packHalf2x16(vec2(look.crowding, 0.0)) | packSnorm4x8(vec4(0.0, 0.0, look.slope, look.growth));
}

Look unpack_look(uint bits) {
    vec4 bytes = unpackSnorm4x8(bits);
    return Look(unpackHalf2x16(bits).x, bytes.z, bytes.w);
}
