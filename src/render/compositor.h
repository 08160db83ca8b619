// Combines pictures. A picture is a texture on loan from the compositor, or NULL for one that is
// wholly transparent; each function takes back the pictures that it is given. Another texture of
// the same size may be given too, and is left alone.
#pragma once

#include "nodes/node.h"

enum { MOST_SHEETS = 4 };

typedef struct {
    const Texture *picture;
    int mode; // an index into BLEND_CHOICES
    float opacity;
} Sheet;

// Pictures that wait to be laid over each other in one pass, bottom first. Zero is empty.
typedef struct {
    Sheet sheets[MOST_SHEETS];
    int count;
} Stack;

// While a node draws, the decks below and the layers below wait in stacks that are not yet full.
// Beside those are the deck's scenes so far, and the node's input and output.
enum { COMPOSITOR_PICTURES = 2 * (MOST_SHEETS - 1) + 3 };

// Set `programs` to those of COMPOSITOR_SHADERS, and resize it.
typedef struct {
    const Program *const *programs;
    Scope scope;
    Texture pictures[COMPOSITOR_PICTURES];
    bool is_lent[COMPOSITOR_PICTURES];
    Texture nothing;
} Compositor;

// A picture on its way to a screen.
typedef struct {
    const Texture *picture;
    Glow glow;
    float brightness;
    // After the tone map, this share of the picture is taken away, and these two are laid over it.
    float hidden;
    Sheet hold;
    Sheet overlay;
} FinalPicture;

// Not a node, but compiled and reloaded as one is.
extern const NodeClass COMPOSITOR_SHADERS;

void compositor_free(Compositor *compositor);

// On failure it keeps the pictures that it has.
bool compositor_resize(Compositor *compositor, Size size, Reason *reason);

// Its contents are undefined.
const Texture *compositor_borrow(Compositor *compositor);
void compositor_return(Compositor *compositor, const Texture *picture);

// Adds a picture on top. A stack that is then full is flattened.
void compositor_lay(Compositor *compositor, Stack *stack, const Texture *picture, int mode,
                    float opacity);
// Gives all of it as one picture, which is then the stack's only sheet.
const Texture *compositor_flatten(Compositor *compositor, Stack *stack);

const Texture *compositor_sum(Compositor *compositor, const Texture *first, float first_weight,
                              const Texture *second, float second_weight);

// True if it needs a program that defines COVERED.
bool final_picture_is_covered(FinalPicture final);

// For a pass whose shader includes master/tone.glsl. The picture may not be NULL.
void final_picture_send(FinalPicture final, Pass pass);

// Brightness, tone map and sRGB, for a much smaller output. The picture stays the caller's.
void compositor_shrink(const Compositor *compositor, FinalPicture final, const Texture *output);
