// One frame of a show: layers, scenes, transitions, decks and the master, from the bottom up.
#pragma once

#include "render/renderer.h"

typedef struct {
    float ticks_behind;
    float seconds_since_last; // picture that was drawn
} Moment;

void draw_show(Renderer *renderer, const Show *show, Moment moment, Outputs outputs);

// A bit for each deck that the next frame will draw for a peek.
unsigned draw_peeked_decks(const Renderer *renderer);

// For a frame that nobody will see: draws only what the nodes' inputs read.
void draw_feeds(Renderer *renderer, const Show *show, float ticks_behind);
