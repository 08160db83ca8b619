// A small copy of a deck's picture or of the output, read back without waiting for the GPU.
#pragma once

#include "gpu/readback.h"
#include "render/compositor.h"
#include "show/show.h"

// A subject is a deck's index, or this.
enum { PEEK_OUTPUT = DECK_COUNT };

// Zero is idle.
typedef struct {
    Scope scope;
    Texture target;
    Readback readback;
    int subject;
    bool is_asked;
} Peek;

void peek_free(Peek *peek);

// The next frame that is drawn fills it. False while it is still busy.
bool peek_ask(Peek *peek, int subject, Size size);
// The shot stays the caller's.
void peek_fill(Peek *peek, const Compositor *compositor, Shot shot);
// True once for each fill, when it has arrived: sRGB, four bytes a pixel, bottom row first.
bool peek_take(Peek *peek, void *pixels);
