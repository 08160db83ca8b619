// Combines pictures. A picture is a texture on loan from the compositor, or NULL for one that is
// wholly transparent; each function takes back the pictures that it is given. Another texture of
// the same size may be given too, and is left alone.
#pragma once

#include "nodes/node.h"

// The decks so far, a deck's scenes so far, a scene's layers so far, and a node's input and output.
enum { COMPOSITOR_PICTURES = 5 };

typedef struct {
    const Program *blend;
    const Program *sum;
    const Program *shrink;
    Scope scope;
    Texture pictures[COMPOSITOR_PICTURES];
    bool is_lent[COMPOSITOR_PICTURES];
    Texture nothing;
} Compositor;

// Not a node, but compiled and reloaded as one is.
extern const NodeClass COMPOSITOR_SHADERS;

void compositor_init(Compositor *compositor, const Program *const *programs);
void compositor_free(Compositor *compositor);

// On failure it keeps the pictures that it has.
bool compositor_resize(Compositor *compositor, Size size, Reason *reason);

// Its contents are undefined.
const Texture *compositor_borrow(Compositor *compositor);
void compositor_return(Compositor *compositor, const Texture *picture);

// `mode` is an index into BLEND_CHOICES.
const Texture *compositor_blend(Compositor *compositor, const Texture *below, const Texture *above,
                                int mode, float opacity);

const Texture *compositor_sum(Compositor *compositor, const Texture *first, float first_weight,
                              const Texture *second, float second_weight);

// Brightness, tone map and sRGB, for a much smaller output. The picture stays the caller's.
void compositor_shrink(const Compositor *compositor, const Texture *picture, float brightness,
                       const Texture *output);
