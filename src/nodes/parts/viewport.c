#include "nodes/parts/viewport.h"

enum { SAMPLES = 4 }; // all that OpenGL 4.3 promises

void viewport_init(Viewport *viewport, Node *node, Edges edges) {
    viewport->is_multisampled =
        edges == EDGES_SMOOTH && node->canvas.density >= 0.75f && !node->is_in_world;
    viewport->framebuffer = scope_depth_framebuffer(&node->scope, node->canvas.size,
                                                    viewport->is_multisampled ? SAMPLES : 0);
}

void viewport_draw(const Viewport *viewport, const Node *node, const NodeFrame *frame) {
    const Body *body = node->class->body;
    const Texture *output = frame->output;
    if (body->take_input) {
        body->take_input(node, frame->input);
    }
    if (body->prepare) {
        body->prepare(node, frame);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, viewport->framebuffer);
    if (!viewport->is_multisampled) {
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, output->id, 0);
    }
    glViewport(0, 0, output->size.width, output->size.height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    body->draw(node, frame);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    if (viewport->is_multisampled) {
        texture_stretch(&(Texture){.framebuffer = viewport->framebuffer, .size = output->size},
                        output);
    }
}
