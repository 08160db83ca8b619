// One slot of the stack. It warms a cued scene unseen, then fades to it from whatever mix is on
// screen, so a change in the middle of a fade never jumps.
#pragma once

#include "show/scene.h"

enum {
    DECK_SCENE,
    DECK_NEXT,
    DECK_PREVIOUS,
    DECK_SELECT,
    DECK_OPACITY,
    DECK_BLEND,
    DECK_TRANSITION,
    DECK_TRANSITION_BEATS,
    DECK_QUANTIZE,
    DECK_KEEP_MACROS,
};

enum { DECK_MOST_SHOWING = 3, DECK_WARM_TICKS = 30 };

// The first three are the choices of `quantize`.
typedef enum { CUE_WHEN_WARM, CUE_ON_BEAT, CUE_ON_BAR, CUE_CUT_NOW } CueTiming;

typedef struct {
    Scene *scene;
    float share; // among the scenes that are fading out
} Showing;

typedef struct {
    Knobs knobs;
    Showing showing[DECK_MOST_SHOWING]; // never empty; the last is fading in, or alone
    int showing_count;
    float progress; // of the fade
    Scene *cued;
    int cued_ticks;
    CueTiming cue_timing;
    int place; // of the newest scene in the set, from 0; -1 if it is not there
    bool has_ticked;
} Deck;

void deck_init(Deck *deck, bool is_bottom);
void deck_free(Deck *deck);

// The scene asked for last, which the deck's addresses reach. An empty deck has one with no layers.
Scene *deck_newest(const Deck *deck);

// Takes ownership. Before the deck's first tick the scene shows at once.
void deck_cue(Deck *deck, Scene *scene);

// The deck's pointers to its living scenes, the cued one included. Gives their number.
int deck_living(Deck *deck, Scene **slots[DECK_MOST_SHOWING + 1]);

// How much of the picture `showing[index]` makes; the weights add up to 1.
float deck_weight(const Deck *deck, int index);

void deck_tick(Deck *deck, const Signals *signals);
