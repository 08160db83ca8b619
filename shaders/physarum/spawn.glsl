// Where an agent is born.
#include "lib/hash.glsl"
#include "physarum/agent.glsl"

// Takes 64 bits of chance: with 32, some of millions of agents would be born identical each second,
// and identical agents never part again.
Agent spawn_agent(uvec2 chance) {
    vec2 draw = vec2(hash_to_unit(chance.x), hash_to_unit(chance.y));
    vec2 spare = vec2(ivec2(chance & 255u)) / 256.0;
    float size = knob.spawn_size * 0.01;
    float bearing = draw.x * TAU;
    vec2 outward = direction_of(bearing);
    vec2 frame = vec2(grid.x / grid.y, 1.0);

    vec2 offset = (draw - 0.5) * frame;
    if (knob.spawn == SPAWN_DISC) {
        offset = outward * size * sqrt(draw.y);
    } else if (knob.spawn == SPAWN_RING) {
        offset = outward * (size + (draw.y - 0.5) * 0.02);
    } else if (knob.spawn == SPAWN_LINE) {
        offset.y *= 0.02;
        bearing = sign(offset.y) * TAU / 4.0;
    } else if (knob.spawn == SPAWN_SPOTS) {
        const float SPOTS = 6.0;
        offset = direction_of(floor(spare.y * SPOTS) / SPOTS * TAU) * size + outward * 0.03 * draw.y;
    } else if (knob.spawn_heading != SPAWN_HEADING_RANDOM) {
        bearing = atan(offset.y, offset.x + 1e-9);
    }

    float heading = (spare.x + spare.y / 256.0) * TAU;
    if (knob.spawn_heading == SPAWN_HEADING_OUTWARD) {
        heading = bearing;
    } else if (knob.spawn_heading == SPAWN_HEADING_INWARD) {
        heading = bearing + TAU / 2.0;
    } else if (knob.spawn_heading == SPAWN_HEADING_AROUND) {
        heading = bearing + TAU / 4.0;
    }
    return Agent(moved(uvec2(0x80000000u), knob.attractor * 0.01 + offset), heading);
}
