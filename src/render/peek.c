#include "render/peek.h"

static size_t bytes_of(Size size) {
    return (size_t)size_area(size) * 4;
}

void peek_free(Peek *peek) {
    if (peek->fence) {
        glDeleteSync(peek->fence);
    }
    scope_free(&peek->scope);
    *peek = (Peek){0};
}

bool peek_ask(Peek *peek, int subject, Size size) {
    if (peek->is_asked || peek->fence) {
        return false;
    }
    if (!size_equal(size, peek->target.size)) {
        peek_free(peek);
        peek->target = scope_texture(&peek->scope, GL_RGBA8, size);
        peek->buffer = scope_buffer(&peek->scope, bytes_of(size), NULL);
    }
    peek->subject = subject;
    peek->is_asked = !peek->scope.failed;
    return peek->is_asked;
}

void peek_fill(Peek *peek, const Compositor *compositor, const Texture *picture, float brightness) {
    compositor_shrink(compositor, picture, brightness, &peek->target);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, peek->buffer);
    glBufferData(GL_PIXEL_PACK_BUFFER, (GLsizeiptr)bytes_of(peek->target.size), NULL,
                 GL_STREAM_READ);
    texture_read(&peek->target, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    peek->fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    peek->is_asked = false;
}

bool peek_take(Peek *peek, void *pixels) {
    if (!peek->fence ||
        glClientWaitSync(peek->fence, GL_SYNC_FLUSH_COMMANDS_BIT, 0) == GL_TIMEOUT_EXPIRED) {
        return false;
    }
    glDeleteSync(peek->fence);
    peek->fence = NULL;
    buffer_read(peek->buffer, bytes_of(peek->target.size), pixels);
    return true;
}
