#include "render/compositor.h"

#include <assert.h>

#include "base/maths.h"

enum { SUM, SHRINK, FIRST_STACK };
static const ProgramSpec PASSES[FIRST_STACK + MOST_SHEETS] = {
    [SUM] = {.fragment = "render/sum.frag"},
    [SHRINK] = {.fragment = "master/shrink.frag", .defines = {"COVERED"}},
    [FIRST_STACK] = {.fragment = "render/stack.frag", .defines = {"SHEETS 1"}},
    {.fragment = "render/stack.frag", .defines = {"SHEETS 2"}},
    {.fragment = "render/stack.frag", .defines = {"SHEETS 3"}},
    {.fragment = "render/stack.frag", .defines = {"SHEETS 4"}},
};

const NodeClass COMPOSITOR_SHADERS = {
    .programs = PROGRAMS(ALL_OF(PASSES)),
};

void compositor_free(Compositor *compositor) {
    scope_free(&compositor->scope);
}

bool compositor_resize(Compositor *compositor, Size size, Reason *reason) {
    Compositor resized = *compositor;
    resized.scope = (Scope){0};
    for (int i = 0; i < COMPOSITOR_PICTURES; i++) {
        resized.pictures[i] = scope_texture(&resized.scope, GL_RGBA16F, size);
    }
    resized.nothing = scope_texture(&resized.scope, GL_RGBA16F, (Size){1, 1});
    if (resized.scope.failed) {
        *reason = resized.scope.reason;
        compositor_free(&resized);
        return false;
    }
    compositor_free(compositor);
    *compositor = resized;
    return true;
}

const Texture *compositor_borrow(Compositor *compositor) {
    int index = 0;
    while (index < COMPOSITOR_PICTURES && compositor->is_lent[index]) {
        index++;
    }
    assert(index < COMPOSITOR_PICTURES);
    compositor->is_lent[index] = true;
    return &compositor->pictures[index];
}

void compositor_return(Compositor *compositor, const Texture *picture) {
    for (int i = 0; i < COMPOSITOR_PICTURES; i++) {
        compositor->is_lent[i] &= picture != &compositor->pictures[i];
    }
}

void compositor_lay(Compositor *compositor, Stack *stack, const Texture *picture, int mode,
                    float opacity) {
    if (!picture) { // every mode agrees where one side is transparent
        return;
    }
    stack->sheets[stack->count] = (Sheet){picture, mode, opacity};
    if (++stack->count == MOST_SHEETS) {
        compositor_flatten(compositor, stack);
    }
}

const Texture *compositor_flatten(Compositor *compositor, Stack *stack) {
    if (stack->count == 0 || (stack->count == 1 && stack->sheets[0].opacity == 1)) {
        return stack->count == 0 ? NULL : stack->sheets[0].picture;
    }
    const Texture *result = compositor_borrow(compositor);
    Pass pass = pass_begin(compositor->programs[FIRST_STACK + stack->count - 1]);
    float sheets[MOST_SHEETS][4] = {0};
    for (int i = 0; i < stack->count; i++) {
        sheets[i][0] = stack->sheets[i].opacity;
        sheets[i][1] = (float)stack->sheets[i].mode;
        bind_sampler(i, stack->sheets[i].picture);
        compositor_return(compositor, stack->sheets[i].picture);
    }
    pass_vectors(pass, "sheets", sheets[0], stack->count);
    cover(result);
    *stack = (Stack){{{result, .opacity = 1}}, 1};
    return result;
}

const Texture *compositor_sum(Compositor *compositor, const Texture *first, float first_weight,
                              const Texture *second, float second_weight) {
    if (first && first_weight == 0) {
        compositor_return(compositor, first);
        first = NULL;
    }
    if (!first || !second) {
        Stack only = {0};
        compositor_lay(compositor, &only, first ? first : second, 0,
                       first ? first_weight : second_weight);
        return compositor_flatten(compositor, &only);
    }
    const Texture *result = compositor_borrow(compositor);
    pass_floats(pass_begin(compositor->programs[SUM]), "weights",
                (float[]){first_weight, second_weight}, 2);
    bind_sampler(0, first);
    bind_sampler(1, second);
    cover(result);
    compositor_return(compositor, first);
    compositor_return(compositor, second);
    return result;
}

bool final_picture_is_covered(FinalPicture final) {
    return final.hidden > 0 || final.hold.picture || final.overlay.picture;
}

void final_picture_send(FinalPicture final, Pass pass) {
    pass_float(pass, "brightness", final.brightness);
    pass_float(pass, "glow_amount", final.glow.amount);
    bind_sampler(0, final.picture);
    bind_sampler_or_black(1, final.glow.light);
    pass_float(pass, "hidden", final.hidden);
    Sheet covers[] = {final.hold, final.overlay};
    float sheets[ARRAY_LENGTH(covers)][4] = {0};
    for (int i = 0; i < ARRAY_LENGTH(covers); i++) {
        sheets[i][0] = covers[i].picture ? covers[i].opacity : 0;
        sheets[i][1] = (float)covers[i].mode;
        bind_sampler_or_black(2 + i, covers[i].picture);
    }
    pass_vectors(pass, "cover_sheets", sheets[0], ARRAY_LENGTH(covers));
}

void compositor_shrink(const Compositor *compositor, FinalPicture final, const Texture *output) {
    Pass pass = pass_begin(compositor->programs[SHRINK]);
    final.picture = final.picture ? final.picture : &compositor->nothing;
    final_picture_send(final, pass);
    pass_size(pass, "cells", output->size);
    // Each tap averages two pixels each way.
    float pixels_a_cell = (float) final.picture->size.height / (float)output->size.height;
    pass_int(pass, "taps", (int)clamp(pixels_a_cell / 2 + 0.5f, 1, 4));
    cover(output);
}
