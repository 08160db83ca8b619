// Reads a deck's living scenes again. They keep their living state, and what hands have changed.
#pragma once

#include "show/deck.h"

// After the catalog's entry has changed. Edits that its text replaces can be had back by an undo.
void reload_scene(Deck *deck, int entry, Problems *problems);

// Swaps in a shader's new reading wherever it plays. A scene that does not fit it keeps the old.
void reload_shader(Deck *deck, const NodeSpec *fresh, Problems *problems);

// Gives the newest scene the layers and routes of its file again, if it has one.
void reload_without_edits(Deck *deck);
