// A vertex's place on the palette. Jelly is lighter where a wave is passing.
#include "model/bend.glsl"
#include "model/copy.glsl"
#include "model/shards.glsl"

float tone_of(vec3 rest, Copy copy, Shard shard) {
    float along = knob.gradient == GRADIENT_SHARDS ? shard.lot : knob.gradient == GRADIENT_COPIES ? copy.order : 0.5 + 0.5 * rest[min(knob.gradient, 2)];
    return knob.tone + knob.color_spread * (along - 0.5) + 0.8 * length(jelly_at(rest));
}
