// New looks from old: the deck's scene glides to a variant of itself, or to a child by another.
#pragma once

#include "show/deck.h"

typedef struct {
    uint32_t seed; // chance comes from this and the frame
    uint32_t frame;
    float seconds; // of the glide
    float mutation;
    const char *mate; // a scene's name, or "any"
} BreedingPlan;

// Both leave in `note` what they did, or why they could not.
bool breeding_mutate(Deck *deck, BreedingPlan plan, Reason *note);
bool breeding_cross(Deck *deck, BreedingPlan plan, Reason *note);
