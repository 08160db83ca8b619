#include "render/peek.h"

void peek_free(Peek *peek) {
    readback_free(&peek->readback);
    scope_free(&peek->scope);
    *peek = (Peek){0};
}

bool peek_ask(Peek *peek, int subject, Size size) {
    if (peek->is_asked || peek->readback.fence) {
        return false;
    }
    if (!size_equal(size, peek->target.size)) {
        peek_free(peek);
        peek->target = scope_texture(&peek->scope, GL_RGBA8, size);
    }
    peek->subject = subject;
    peek->is_asked = !peek->scope.failed;
    return peek->is_asked;
}

void peek_fill(Peek *peek, const Compositor *compositor, Shot shot) {
    compositor_shrink(compositor, shot, &peek->target);
    readback_texture(&peek->readback, &peek->target);
    peek->is_asked = false;
}

bool peek_take(Peek *peek, void *pixels) {
    bool has_arrived = readback_has_arrived(&peek->readback);
    if (has_arrived) {
        readback_take(&peek->readback, pixels);
    }
    return has_arrived;
}
