#include "show/autopilot.h"

#include "base/hash.h"
#include "base/maths.h"
#include "show/cue.h"

enum { PILOT_ENABLED, PILOT_DECK, PILOT_BARS, PILOT_ORDER, PILOT_DROPS, PILOT_DRIFT, PILOT_REST };
enum { PILOT_RESTING = PILOT_REST + 1 };
enum { ORDER_SET, ORDER_SHUFFLE };
static const ParamChoice ORDERS[] = {{.name = "set"}, {.name = "shuffle"}, {0}};

static const Param ROWS[] = {
    [PILOT_ENABLED] = {"enabled", PARAM_BOOL, "off", .help = "Let myxo play by itself"},
    [PILOT_DECK] = {"deck", PARAM_INT, "1", 1, DECK_COUNT, .help = "The deck that it plays"},
    [PILOT_BARS] = {"bars", PARAM_INT, "16", 1, 256, CURVE_LOG, "bars",
                    .help = "How long each scene plays"},
    [PILOT_ORDER] = {"order", PARAM_CHOICE, "set", .choices = ORDERS,
                     .help = "A shuffle plays every scene before it repeats one"},
    [PILOT_DROPS] = {"cut_on_drop", PARAM_BOOL, "on",
                     .help = "Cut to the next scene when a breakdown ends"},
    [PILOT_DRIFT] = {"drift", PARAM_FLOAT, "0.12", 0, 0.5f,
                     .help = "How far the macros wander either way"},
    [PILOT_REST] = {"rest", PARAM_FLOAT, "30", 0, 600, CURVE_SQUARE, "s",
                    .help = "How long it keeps out of the way after a hand plays a deck"},
    [PILOT_RESTING] = {"resting", PARAM_BOOL, "off", .flags = PARAM_TRANSIENT,
                       .help = "On while it keeps out of the way; off ends that rest"},
};

static const float PRESENCE_SECONDS = 2;
static const double DRIFT_BEATS = 24;
// The cue comes this long before its bar, for the scene to form.
enum { CUE_BEATS = 2 };

void autopilot_init(Autopilot *autopilot, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {.flags = PARAM_STEADY};

    addresses_add(addresses, (Group){"autopilot", &autopilot->knobs, .behaviour = &BEHAVIOUR},
                  (ParamTable)PARAM_TABLE(ROWS));
}

void autopilot_free(Autopilot *autopilot) {
    free(autopilot->bag);
}

void autopilot_step_back(Autopilot *autopilot) {
    if (knobs_base(&autopilot->knobs, PILOT_ENABLED) != 0) {
        autopilot->resting_seconds = knobs_base(&autopilot->knobs, PILOT_REST);
        knobs_set_number(&autopilot->knobs, PILOT_RESTING, 1);
    }
}

static void refill_bag(Autopilot *autopilot, int set_count, int playing) {
    for (int place = 0; place < set_count; place++) {
        if (place != playing) {
            *ARRAY_APPEND(autopilot->bag, autopilot->bag_count) = place;
        }
    }
}

static void cue_shuffled(Autopilot *autopilot, Deck *deck) {
    if (autopilot->bag_count == 0) {
        refill_bag(autopilot, deck->catalog->set_count, deck->place);
    }
    Reason broken;
    for (bool is_cued = false; !is_cued && autopilot->bag_count > 0;) {
        int *drawn = &autopilot->bag[hash_pair(autopilot->seed, autopilot->draws++) %
                                     (uint32_t)autopilot->bag_count];
        is_cued = *drawn != deck->place && cue_place(deck, *drawn, &broken);
        *drawn = autopilot->bag[--autopilot->bag_count];
    }
}

static void change_scene(Autopilot *autopilot, Deck *deck, CueTiming timing) {
    if (knobs_base(&autopilot->knobs, PILOT_ORDER) == ORDER_SHUFFLE) {
        cue_shuffled(autopilot, deck);
    } else {
        cue_neighbour(deck, 1);
    }
    deck->cue_timing = timing;
}

static void steer(Autopilot *autopilot, Deck *deck, const Signals *signals, bool is_drop) {
    if (is_drop && knobs_base(&autopilot->knobs, PILOT_DROPS) != 0) {
        if (!deck->cued) {
            change_scene(autopilot, deck, CUE_CUT_NOW);
        }
        deck->cue_timing = CUE_CUT_NOW;
        autopilot->beats_played = 0;
    } else if (signals_cross(signals, 1)) {
        int due = (int)knobs_base(&autopilot->knobs, PILOT_BARS) * BEATS_A_BAR - CUE_BEATS;
        bool is_time_to_cue = (int)fmod(signals->beat, BEATS_A_BAR) == BEATS_A_BAR - CUE_BEATS;
        if ((++autopilot->beats_played >= due || autopilot->is_astray) && is_time_to_cue) {
            change_scene(autopilot, deck, CUE_ON_BAR);
            autopilot->beats_played = -CUE_BEATS;
        }
    }
}

// Pushes, as a route does, so the hands' positions stay as they were.
static void drift_macros(const Autopilot *autopilot, Deck *deck, double beat) {
    float reach = 2 * knobs_base(&autopilot->knobs, PILOT_DRIFT) * autopilot->presence;
    Scene **slots[DECK_MOST_SHOWING + 1];
    int count = deck_living(deck, slots);
    for (int macro = 0; reach > 0 && macro < MACRO_COUNT; macro++) {
        float wander =
            smooth_noise(beat / DRIFT_BEATS + (double)macro / MACRO_COUNT, (uint32_t)macro);
        for (int i = 0; i < count; i++) {
            Macros *macros = &(*slots[i])->macros;
            // A macro at zero was switched off on purpose, as `react` is for a calm picture.
            if (knobs_base(&macros->knobs, macro) > 0) {
                knobs_push((KnobRef){&macros->knobs, macro, ALL_PARTS}, reach * (wander - 0.5f));
            }
        }
    }
}

static void follow_section(Autopilot *autopilot, const Deck *deck, bool is_enabled) {
    if (autopilot->switches != deck->catalog->switches) {
        autopilot->switches = deck->catalog->switches;
        autopilot->bag_count = 0;
        autopilot->is_astray = true;
    }
    autopilot->is_astray &= is_enabled && deck->place < 0;
}

void autopilot_tick(Autopilot *autopilot, Deck decks[DECK_COUNT], const Signals *signals,
                    uint32_t seed) {
    autopilot->seed = seed;
    Deck *deck = &decks[(int)knobs_base(&autopilot->knobs, PILOT_DECK) - 1];
    bool is_dropping = signals->audio.value[FEATURE_DROP] > 0.5f;
    bool is_enabled = knobs_base(&autopilot->knobs, PILOT_ENABLED) != 0;
    bool is_resting = is_enabled && knobs_base(&autopilot->knobs, PILOT_RESTING) != 0;
    autopilot->resting_seconds = is_resting ? autopilot->resting_seconds - TICK_SECONDS : 0;
    knobs_set_number(&autopilot->knobs, PILOT_RESTING, autopilot->resting_seconds > 0 ? 1 : 0);
    bool is_playing = is_enabled && autopilot->resting_seconds <= 0;
    follow_section(autopilot, deck, is_enabled);
    if (is_playing) {
        steer(autopilot, deck, signals, is_dropping && !autopilot->was_dropping);
    } else {
        autopilot->beats_played = 0;
    }
    autopilot->was_dropping = is_dropping;
    float change = (is_playing ? TICK_SECONDS : -TICK_SECONDS) / PRESENCE_SECONDS;
    autopilot->presence = clamp(autopilot->presence + change, 0, 1);
    drift_macros(autopilot, deck, signals->beat);
}
