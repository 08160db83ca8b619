// How a world hands its frame on.
#pragma once

#include "nodes/node.h"

// A layer's opacity shrinks its node, which takes its shadow with it, as no fade could.
static inline NodeFrame member_frame(const NodeFrame *world, int index, const View *view) {
    const float SMALLEST = 1e-3f;
    return (NodeFrame){.output = world->output,
                       .ticks_behind = world->ticks_behind,
                       .view = view,
                       .scale = fmaxf(world->members[index].opacity, SMALLEST)};
}
