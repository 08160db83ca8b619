// A show that plays into a texture which nobody looks at, to be timed or tried.
#pragma once

#include "app/engine.h"

// Zero is stopped.
typedef struct {
    Engine engine;
    Scope scope;
    Texture output;
} Unseen;

// Reports what is wrong; call `unseen_stop` whatever it gives. The show stays the caller's.
bool unseen_start(Unseen *unseen, Show *show, Registry *registry, Size frame, float quality);
void unseen_stop(Unseen *unseen);

// Runs that many ticks in silence, and draws.
void unseen_play(Unseen *unseen, int ticks);
