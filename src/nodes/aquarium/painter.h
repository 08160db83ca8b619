// How the parts of the aquarium begin a pass of its picture.
#pragma once

#include "nodes/node.h"

// `begin` sends the camera, the water, the reef and the time, which all their shaders share.
typedef struct {
    Pass (*begin)(const Node *node, const NodeFrame *frame, const ProgramSpec *spec);
    const Node *node;
    const NodeFrame *frame;
} Painter;

static inline Pass painter_begin(Painter painter, const ProgramSpec *spec) {
    return painter.begin(painter.node, painter.frame, spec);
}
