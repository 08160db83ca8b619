// Has shaders compiled before they are needed.
#pragma once

#include "render/program_cache.h"
#include "show/deck.h"

// How far `precompile_ahead` has got. Zero is the start.
typedef struct {
    int places[DECK_COUNT]; // in the set, plus 2, when each deck's neighbours were last asked for
    uint32_t switches;      // the catalog's, at that time
    int next_built_in;
} LookAhead;

// Asks for all that the decks and the master play. Gives a bit for each deck whose newest scene or
// transition is not ready.
unsigned precompile_playing(ProgramCache *cache, const Deck *decks, const Chain *master_effects);

// Asks for the scenes either side of each deck's in the set. With nothing else to do, it works
// through the nodes that are written in C.
void precompile_ahead(ProgramCache *cache, LookAhead *ahead, const Deck *decks,
                      const Catalog *catalog);
