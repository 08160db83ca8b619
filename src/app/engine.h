// The one frame loop's body: a record goes in, and the show and its simulations move on.
#pragma once

#include "render/renderer.h"

typedef struct {
    Show *show;
    Renderer *renderer;
    float ticks_behind;
} Engine;

// Needs a current OpenGL context. Reports what is wrong; call `engine_stop` whatever it gives.
bool engine_start(Engine *engine, Show *show, uint32_t seed, Canvas canvas);
void engine_stop(Engine *engine);

void engine_advance(Engine *engine, const Record *record);
void engine_draw(Engine *engine, const Texture *output);
