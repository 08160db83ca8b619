// Puts the catalog's scenes on a deck.
#pragma once

#include "show/deck.h"

// The deck's scene, next and previous.
void cue_add_addresses(Deck *deck);

// NO_ENTRY empties the deck.
bool cue_entry(Deck *deck, int entry, Reason *reason);

// `place` counts from 0.
bool cue_place(Deck *deck, int place, Reason *reason);

// Walks the set forwards (1) or backwards (-1), round its ends and past broken scenes.
void cue_neighbour(Deck *deck, int direction);

// For an empty deck: the next scene of the set, or failing that any scene that can be played.
void cue_stand_in(Deck *deck);
