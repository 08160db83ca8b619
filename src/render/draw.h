// One frame of a show: layers, scenes, transitions, decks and the master, from the bottom up.
#pragma once

#include "render/renderer.h"

typedef struct {
    float ticks_behind;
    float seconds_since_last; // picture that was drawn
} Moment;

// `output` is 8-bit sRGB, of any size; framebuffer 0 is the window.
void draw_show(Renderer *renderer, const Show *show, Moment moment, const Texture *output);

// For a frame that nobody will see: draws only what the nodes' inputs read.
void draw_feeds(Renderer *renderer, const Show *show, float ticks_behind);
