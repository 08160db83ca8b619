// New looks from old: the deck's scene glides to a variant of itself, or to a child by another.
#pragma once

#include "show/show.h"

// Both leave in `note` what they did, or why they could not.
bool breeding_mutate(Show *show, Deck *deck, Reason *note);
bool breeding_cross(Show *show, Deck *deck, Reason *note);

// Takes back an offspring that is not sound, with its forebears that were never judged.
void breeding_hear_verdict(Show *show, const Verdict *verdict);
