uniform mat4 projection;

// 1 / the distance ahead, of a value from the depth buffer.
vec4 nearness_of(vec4 depths) {
    return (2.0 * depths - 1.0 + projection[2][2]) / projection[3][2];
}
