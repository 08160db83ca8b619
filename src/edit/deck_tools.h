// What a deck can do with its scene as a whole: save it, breed from it, and undo that.
#pragma once

#include "show/show.h"

typedef struct {
    Deck *deck;
    const Show *show; // for its tempo, its chance and its outlets
    Knobs knobs;
    int entry; // both are of the scene as it was last seen
    uint32_t serial;
} DeckTools;

// Adds them to the deck's addresses. They must not move afterwards.
void deck_tools_init(DeckTools *tools, Deck *deck, const Show *show);

// Once a frame, after its events.
void deck_tools_follow(DeckTools *tools, bool had_events);

// Takes back an offspring that is not sound, with its forebears that were never judged.
void deck_tools_hear_verdict(DeckTools *tools, const Verdict *verdict);

// Of one of its snapshots.
void deck_tools_hear_saved(DeckTools *tools, const SaveResult *result);
