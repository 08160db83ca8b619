// Where an agent is born.
#include "lib/hash.glsl"
#include "physarum/agent.glsl"

struct Nursery {
    int shape;
    int heading;
    float size; // all lengths in frame heights
    vec2 center;
    vec2 frame;
};

Nursery nursery_of_knobs() {
    return Nursery(knob.spawn, knob.spawn_heading, knob.spawn_size * 0.01, knob.attractor * 0.01,
                   vec2(grid.x / grid.y, 1.0));
}

// Takes 64 bits of chance: with 32, some of millions of agents would be born identical each second,
// and identical agents never part again.
Agent spawn_agent(Nursery nursery, uvec2 chance) {
    const float THICKNESS = 0.02;
    const float SPOTS = 6.0;
    vec2 draw = vec2(hash_to_unit(chance.x), hash_to_unit(chance.y));
    vec2 spare = vec2(ivec2(chance & 255u)) / 256.0;

    vec2 offset = (draw - 0.5) * nursery.frame;
    float outward = 0.25;
    if (nursery.shape == SPAWN_LINE) {
        offset.y *= THICKNESS;
        outward *= sign(offset.y);
    } else if (nursery.shape != SPAWN_FIELD) {
        outward = draw.x;
        float radius = nursery.shape == SPAWN_DISC ? nursery.size * sqrt(draw.y) : THICKNESS * draw.y;
        offset = toward(outward) * (nursery.shape == SPAWN_RING ? radius + nursery.size : radius);
        if (nursery.shape == SPAWN_SPOTS) {
            offset += toward(floor(spare.y * SPOTS) / SPOTS) * nursery.size;
        }
    }

    float heading = nursery.heading == SPAWN_HEADING_RANDOM   ? spare.x + spare.y / 256.0
                    : nursery.heading == SPAWN_HEADING_INWARD ? outward + 0.5
                    : nursery.heading == SPAWN_HEADING_AROUND ? outward + 0.25
                                                              : outward;
    ivec2 shift = ivec2((nursery.center + offset) / nursery.frame * PLACES);
    return Agent(0x80000000u + (uvec2(shift) << 8), heading);
}
