// Runs and draws a show. It needs a current OpenGL context, and only ever reads the show.
#pragma once

#include "render/compositor.h"
#include "render/troupe.h"
#include "show/show.h"

typedef struct {
    Workshop *workshop;
    Troupe troupe;
    Compositor compositor;
    float ticks_behind;
} Renderer;

// NULL, with problems, if the compositor's shaders are missing or do not compile.
Renderer *renderer_create(Registry *registry, uint32_t seed, Problems *problems);
void renderer_destroy(Renderer *renderer);

// Must succeed once before anything is run. Simulations live on at the new size.
bool renderer_set_canvas(Renderer *renderer, Canvas canvas, Reason *reason);

// One tick of every living node.
void renderer_step(Renderer *renderer, const Show *show);

// `output` is 8-bit sRGB, of any size; framebuffer 0 is the window.
void renderer_draw(Renderer *renderer, const Show *show, float ticks_behind, const Texture *output);
