// Adds, moves and removes a playing scene's layers, nodes, routes and macros. Each edit changes the
// scene's text and reads it again, so it is checked as a file is. No file changes until it is
// saved.
#pragma once

#include "show/deck.h"

// Adds edit/ to the deck's addresses. The knobs must not move afterwards.
void scene_edits_init(Knobs *edits, Deck *deck);
