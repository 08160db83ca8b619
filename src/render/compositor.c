#include "render/compositor.h"

#include <assert.h>

#include "base/maths.h"

static const ProgramSpec BLEND = {.fragment = "render/blend.frag"};
static const ProgramSpec SUM = {.fragment = "render/sum.frag"};
static const ProgramSpec SHRINK = {.fragment = "master/shrink.frag"};

const NodeClass COMPOSITOR_SHADERS = {
    .programs = (const ProgramSpec *const[]){&BLEND, &SUM, &SHRINK, NULL},
};

void compositor_init(Compositor *compositor, const Program *const *programs) {
    *compositor = (Compositor){.blend = programs[0], .sum = programs[1], .shrink = programs[2]};
}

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

static const Texture *combine(Compositor *compositor, const Texture *first, const Texture *second) {
    const Texture *result = compositor_borrow(compositor);
    bind_sampler(0, first);
    bind_sampler(1, second);
    cover(result);
    compositor_return(compositor, first);
    compositor_return(compositor, second);
    return result;
}

const Texture *compositor_sum(Compositor *compositor, const Texture *first, float first_weight,
                              const Texture *second, float second_weight) {
    if (!first || !second) {
        const Texture *only = first ? first : second;
        float weight = first ? first_weight : second_weight;
        return only && weight != 1 ? compositor_sum(compositor, only, weight, only, 0) : only;
    }
    pass_floats(pass_begin(compositor->sum), "weights", (float[]){first_weight, second_weight}, 2);
    return combine(compositor, first, second);
}

const Texture *compositor_blend(Compositor *compositor, const Texture *below, const Texture *above,
                                int mode, float opacity) {
    if (!below || !above) { // every mode agrees where one side is transparent
        return compositor_sum(compositor, below, 1, above, opacity);
    }
    Pass pass = pass_begin(compositor->blend);
    pass_int(pass, "mode", mode);
    pass_float(pass, "opacity", opacity);
    return combine(compositor, below, above);
}

void compositor_shrink(const Compositor *compositor, const Texture *picture, float brightness,
                       const Texture *output) {
    Pass pass = pass_begin(compositor->shrink);
    picture = picture ? picture : &compositor->nothing;
    pass_float(pass, "brightness", brightness);
    pass_size(pass, "cells", output->size);
    // Each tap averages two pixels each way.
    pass_int(pass, "taps",
             (int)clamp((float)picture->size.height / (float)output->size.height / 2 + 0.5f, 1, 4));
    bind_sampler(0, picture);
    cover(output);
}
