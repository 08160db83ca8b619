// Rings, by myxo
// @channel0 sound
// @channel1 wood nearest clamp noflip
#define RINGS 12. // @range(1, 40) How many there are
const vec3 TINT = vec3(1, 0, 0); // @color
#define FLIP true // @switch

void mainImage(out vec4 color, in vec2 at) {
    float light = texture(iChannel0, vec2(0)).x + texture(iChannel1, at).x + myxo_build;
    color = vec4((FLIP ? TINT.bgr : TINT) * light * sin(RINGS * at.x), 1);
}
