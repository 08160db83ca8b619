// /master/hold: fades to the scene of the hold's own deck, and back.
#pragma once

#include "show/deck.h"

typedef struct {
    Deck *deck;
    Knobs knobs;
    float progress;
} Hold;

void hold_init(Hold *hold, Deck *deck, Addresses *addresses);
void hold_release(Hold *hold);

// Sets the deck's `gain` and `pace`, before its tick. With `snap`, it does not fade.
void hold_tick(Hold *hold, bool snap);
