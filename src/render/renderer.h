// Runs a show, for render/draw.h to draw. It needs a current OpenGL context, and only ever reads
// the show.
#pragma once

#include "render/clip_players.h"
#include "render/compositor.h"
#include "render/feeds.h"
#include "render/loader.h"
#include "render/master.h"
#include "render/nan_check.h"
#include "render/peek.h"
#include "show/show.h"

// Each deck has a peek for its offspring's trial, and the panel has one.
enum { PREVIEW_PEEK = DECK_COUNT, PEEK_COUNT };

typedef struct {
    ProgramCache *cache;
    Loader *loader;
    Instances instances;
    Feeds feeds;
    Compositor compositor;
    Master master;
    NanCheck nan_check;
    ClipPlayers clips;
    Peek peeks[PEEK_COUNT];
    unsigned once_peeked_decks; // in a replay; being drawn moves a shader's buffers on
} Renderer;

// The renderer's own shaders; the list ends in NULL.
extern const NodeClass *const RENDERER_SHADERS[];

// NULL, with problems, if those are missing or do not compile.
Renderer *renderer_create(Registry *registry, uint32_t seed, Problems *problems);
void renderer_destroy(Renderer *renderer);

// Must succeed once before anything is run. Simulations live on at the new size.
bool renderer_set_canvas(Renderer *renderer, Canvas canvas, Reason *reason);

// Of the compiler, the loader and the GPU's memory: each left a layer incomplete.
int renderer_failures(const Renderer *renderer);

// One tick of every living node.
void renderer_step(Renderer *renderer, const Show *show);
