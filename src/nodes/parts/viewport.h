// Where a 3D node draws: a cleared picture with a depth test, and back faces culled.
#pragma once

#include "nodes/node.h"

typedef enum { EDGES_PLAIN, EDGES_SMOOTH } Edges;

typedef struct {
    GLuint framebuffer;
    bool is_multisampled;
} Viewport;

// Smooth edges are the first thing that a lower quality gives up.
void viewport_init(Viewport *viewport, Node *node, Edges edges);

// The node's body, by itself.
void viewport_draw(const Viewport *viewport, const Node *node, const NodeFrame *frame);
