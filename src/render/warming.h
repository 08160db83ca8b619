// Has shaders compiled before they are needed.
#pragma once

#include "render/program_cache.h"
#include "show/show.h"

typedef struct {
    int places[DECK_COUNT]; // in the set, plus 2, when each deck's neighbours were last asked for
    int next_idle;
} Warming;

// Asks for all that the decks and the master play. Gives a bit for each deck whose newest scene or
// transition is not ready.
unsigned warming_unready_decks(ProgramCache *cache, const Show *show);

// Asks for the scenes either side of each deck's in the set. With nothing else to do, it works
// through the nodes that are written in C.
void warming_look_ahead(Warming *warming, ProgramCache *cache, const Show *show);
