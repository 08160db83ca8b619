// One slot of the stack. It warms a cued scene unseen, then brings it in over whatever is on
// screen. A transition that is under way runs on beneath the new one, so the picture never jumps.
#pragma once

#include "scene/outside_targets.h"
#include "show/catalog.h"
#include "show/pace.h"
#include "show/undo_history.h"

// After the four that are mixed come two that lie over the master's picture, the lower first.
enum { HOLD_DECK = DECK_COUNT, OVERLAY_DECK, ALL_DECKS };

// Where each is among the addresses, as "/deck/1".
extern const char *const DECK_ADDRESSES[ALL_DECKS];

enum {
    DECK_OPACITY,
    DECK_BLEND,
    DECK_TRANSITION,
    DECK_TRANSITION_BEATS,
    DECK_QUANTIZE,
    DECK_KEEP_MACROS,
    DECK_ROW_COUNT,
};

// The choices of `transition`. Each ISF transition follows these.
enum { TRANSITION_CROSSFADE, TRANSITION_CUT, TRANSITION_MORPH, FIRST_SHADER_TRANSITION };

enum { DECK_MOST_SHOWING = 3, DECK_WARM_TICKS = 30 };

// All but the last two are the choices of `quantize`.
typedef enum {
    CUE_WHEN_WARM,
    CUE_ON_BEAT = PERIOD_BEAT,
    CUE_ON_BAR = PERIOD_BAR,
    CUE_ON_PHRASE = PERIOD_PHRASE,
    CUE_CUT_NOW,
    CUE_NOW
} CueTiming;

typedef struct {
    Scene *scene;
    int style; // the transition that brings it in over those before it
    float progress;
} Showing;

typedef struct {
    Catalog *catalog;
    Addresses addresses; // its fixed groups
    Knobs cues;          // see show/cue.h
    Param rows[DECK_ROW_COUNT];
    Knobs knobs;

    History history;
    Chain transitions;                  // the parameters of each that is a shader
    Showing showing[DECK_MOST_SHOWING]; // never empty; the first has arrived
    int showing_count;
    Scene *cued;
    bool is_on_standby; // `cued` only keeps warm, unasked and out of reach of any address

    int cued_ticks;
    CueTiming cue_timing;
    int place;     // of the newest scene in the set, from 0; -1 if it is not there
    bool was_cued; // ever, even with no scene
    bool has_ticked;
    bool is_sequenced; // a show's timeline cues its scenes

    // The mixer sets these.
    Chain effects;
    float gain; // scales its opacity
    Pace pace;
    bool is_unseen_cue; // so nothing of its scene may reach the wall
} Deck;

// The deck must be zero but for its addresses, and must not move afterwards.
void deck_init(Deck *deck, Catalog *catalog, int index);
void deck_free(Deck *deck);

// Its fixed groups, its transitions and its newest scene.
void deck_walk(Deck *deck, Walk *walk, Spot spot);

// The scene asked for last, which the deck's addresses reach. An empty deck has one with no layers.
Scene *deck_newest(const Deck *deck);
Scene **deck_newest_slot(Deck *deck);

// Numbers another reading and puts it in the newest scene's place. Gives the old one to the caller.
Scene *deck_replace_newest(Deck *deck, Scene *scene);

// A copy of the newest scene, for the history. NULL if it can no longer be read.
Scene *deck_copy_newest(const Deck *deck);

// Before the newest scene is replaced or reset: if it has changes, an undo will bring them back.
void deck_keep_changes(Deck *deck);

// Takes ownership. Before the deck's first tick the scene shows at once.
void deck_cue(Deck *deck, Scene *scene);

// True from a cue until its transition starts.
bool deck_has_cue(const Deck *deck);

// The scene that it keeps warm in case it is cued, or NULL.
Scene *deck_standby(const Deck *deck);

// Takes ownership; NULL only drops the one that it has. The deck must have no cue.
void deck_put_on_standby(Deck *deck, Scene *scene);

// Its newest scene fills the picture on the next tick.
void deck_cut(Deck *deck);

// Gives its newest scene to the caller, and is empty at once.
Scene *deck_eject(Deck *deck);

// The deck's pointers to its living scenes, the cued one included. Gives their number.
int deck_living(Deck *deck, Scene **slots[DECK_MOST_SHOWING + 1]);

// How much of it is seen.
float deck_level(const Deck *deck);

// How far `showing[index]` has come in: its progress, eased.
float deck_arrival(const Deck *deck, int index);

// NULL unless that choice of `transition` is a shader.
const SceneNode *deck_transition_node(const Deck *deck, int style);

// The node that brings `showing[index]` in, with no spec unless that is a shader.
SceneNode deck_incoming_transition(const Deck *deck, int index);

// While it `is_compiling`, the cued scene cannot start to warm.
void deck_tick(Deck *deck, const Signals *signals, bool is_compiling);

// After that: sets its pace for this tick.
void deck_run_at(Deck *deck, float speed);

// Then the routes and tracks that reach out of the scenes that are showing, with this weight.
void deck_tick_outside(Deck *deck, float weight, const Addresses *addresses,
                       SceneCommands *commands);
