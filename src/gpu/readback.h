// Bytes on their way from the GPU, which nobody need wait for.
#pragma once

#include "gpu/scope.h"

// Zero is idle.
typedef struct {
    GLuint buffer;
    size_t bytes;
    GLsync fence; // while they are on their way
} Readback;

void readback_free(Readback *readback);

// Both are for an idle one. A texture comes as four bytes a pixel, or one if it is GL_R8, bottom
// row first.
void readback_texture(Readback *readback, const Texture *texture);
void readback_buffer(Readback *readback, GLuint buffer, size_t bytes);

bool readback_has_arrived(const Readback *readback);
// Makes it idle again. This does wait, if they have not arrived.
void readback_take(Readback *readback, void *bytes);
