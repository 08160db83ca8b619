#include "nodes/parts/burst.h"

#include "base/maths.h"

static const float RISE_SECONDS = 0.02f;
static const float FALL_SECONDS = 0.16f;

// Two followers in a row give a swell that rises in a few ticks and sinks back gently.
void burst_step(Burst *burst, const Node *node) {
    float fired = node_number(node, "burst") * node_number(node, "burst_force") / 100;
    burst->push = fmaxf(fired, burst->push * (1 - follow_share(TICK_SECONDS, FALL_SECONDS)));
    burst->swell_before = burst->swell;
    burst->swell = mix(burst->swell, burst->push, follow_share(TICK_SECONDS, RISE_SECONDS));
}

float burst_swell(const Burst *burst, const Node *node, const NodeFrame *frame) {
    return mix(burst->swell, burst->swell_before, node_slow_behind(node, frame));
}

float burst_growth(const Burst *burst, const Node *node, const NodeFrame *frame) {
    return (burst_swell(burst, node, frame) - burst->swell) / (1 + burst->swell);
}
