// The light that a place in the picture sends to the wall, before the flash limiter has its say.
#include "master/tone.glsl"

#ifdef ADJUSTED
#include "master/card.glsl"

uniform bool is_test_card;
uniform float gamma;
uniform float black_level;

vec3 shown_at(vec2 place) {
    vec3 light = is_test_card ? test_card(place) : covered(tone_map(light_at(place)), place);
    light = pow(light + 1e-20, vec3(1.0 / gamma));
    return clamp(black_level + light * (1.0 - black_level), 0.0, 1.0);
}
#else
vec3 shown_at(vec2 place) {
    return covered(tone_map(light_at(place)), place);
}
#endif
