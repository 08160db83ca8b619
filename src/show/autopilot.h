// Plays one deck when nobody else does: changes scene on the bar, and lets the macros wander.
#pragma once

#include <stdint.h>

#include "show/deck.h"

typedef struct {
    Knobs knobs;
    double resting_seconds; // still to wait since a hand last played
    float presence;         // 0..1: eases the wandering in and out
    int beats_played;       // by the scene
    bool was_dropping;
    int *bag; // places in the set that this round of the shuffle has not played
    int bag_count;
    uint32_t switches; // the catalog's, as last seen
    bool is_astray;    // its scene is of the section before
    uint32_t seed;
    uint32_t draws;
} Autopilot;

void autopilot_init(Autopilot *autopilot, Addresses *addresses);
void autopilot_free(Autopilot *autopilot);

// A hand has played a deck.
void autopilot_step_back(Autopilot *autopilot);

// Call before the decks' ticks.
void autopilot_tick(Autopilot *autopilot, Deck decks[DECK_COUNT], const Signals *signals,
                    uint32_t seed);
