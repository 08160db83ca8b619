// The instances behind a show's nodes. They are made when a node is first asked for, rebuilt when
// their size or count changes, and freed once nobody asks.
#pragma once

#include "render/workshop.h"
#include "show/scene.h"

typedef struct {
    Workshop *workshop;
    Senses senses;
    struct Member *members;
    int member_count;
    uint32_t seed;
    Canvas canvas;
    int failures; // allocations that the GPU refused
} Troupe;

void troupe_free(Troupe *troupe);

// Call for every living node on every tick. NULL if it is not compiled, if the GPU could not hold
// it, or if this tick has called its id already.
Instance *troupe_call(Troupe *troupe, const SceneNode *node);

// Call instead for an effect that is switched off. It is kept for a while, in case it comes back.
void troupe_rest(Troupe *troupe, const SceneNode *node);

// Those of `failures`, and the living nodes that have been refused memory since they were made.
int troupe_failures(const Troupe *troupe);

// True if any living node's picture builds on its last.
bool troupe_remembers_frames(const Troupe *troupe);
bool troupe_hears_trace(const Troupe *troupe);

// Frees the instances that were not called since the last dismissal.
void troupe_dismiss_idle(Troupe *troupe);

// The node's instance as it is, or NULL; for drawing.
Instance *troupe_find(const Troupe *troupe, const SceneNode *node);

void troupe_visit(const Troupe *troupe, void (*visit)(void *context, uint32_t id, const Node *node),
                  void *context);

// For a node that NaN has spoilt. If that keeps happening, it is left off for a while.
void troupe_start_over(Troupe *troupe, uint32_t id);

// Rebuilds every instance for a new canvas the next time that it is called.
void troupe_set_canvas(Troupe *troupe, Canvas canvas);
