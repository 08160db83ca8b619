#include "show/autopilot.h"

#include "base/maths.h"
#include "show/cue.h"

enum {
    PILOT_ENABLED,
    PILOT_DECK,
    PILOT_BARS,
    PILOT_ORDER,
    PILOT_DROPS,
    PILOT_DRIFT,
    PILOT_REST,
    PILOT_RESTING,
    PILOT_ENERGY,
};
enum { ORDER_SET, ORDER_SHUFFLE };
static const ParamChoice ORDERS[] = {{.name = "set"}, {.name = "shuffle"}, {0}};

static const Param ROWS[] = {
    [PILOT_ENABLED] = {"enabled", PARAM_BOOL, "off", .help = "Let myxo play by itself"},
    [PILOT_DECK] = {"deck", PARAM_INT, "1", 1, DECK_COUNT, .help = "The deck that it plays"},
    [PILOT_BARS] = {"bars", PARAM_INT, "16", 1, 256, CURVE_LOG, "bars",
                    .help = "How long each scene plays; changes keep to the phrases"},
    [PILOT_ORDER] = {"order", PARAM_CHOICE, "set", .choices = ORDERS,
                     .help = "A shuffle plays every scene before it repeats one"},
    [PILOT_DROPS] = {"cut_on_drop", PARAM_BOOL, "on",
                     .help =
                         "Cut to another scene on a drop, and hold changes for it during a build"},
    [PILOT_DRIFT] = {"drift", PARAM_FLOAT, "0.12", 0, 0.5f,
                     .help = "How far the macros wander either way"},
    [PILOT_REST] = {"rest", PARAM_FLOAT, "30", 0, 600, CURVE_SQUARE, "s",
                    .help = "How long it keeps out of the way after a hand plays a deck"},
    [PILOT_RESTING] = {"resting", PARAM_BOOL, "off", .flags = PARAM_TRANSIENT,
                       .help = "On while it keeps out of the way; off ends that rest"},
    [PILOT_ENERGY] = {"match_energy", PARAM_BOOL, "on",
                      .help = "Pick calm scenes for breakdowns, and hard ones for drops"},
};

static const float PRESENCE_SECONDS = 2;
static const double DRIFT_BEATS = 24;
// The cue comes this long before its bar, for the scene to form.
enum { CUE_BEATS = 2 };
// A scene plays at least this long, unless `bars` is less.
enum { SETTLING_BARS = 4 };
// Drops come at multiples of this many bars into a phrase.
enum { DROP_BARS = 4 };

void autopilot_init(Autopilot *autopilot, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {.flags = PARAM_STEADY};

    addresses_add(addresses, (Group){"autopilot", &autopilot->knobs, .behaviour = &BEHAVIOUR},
                  (ParamTable)PARAM_TABLE(ROWS));
}

void autopilot_free(Autopilot *autopilot) {
    rotation_free(&autopilot->rotation);
}

static bool is_on(const Autopilot *autopilot, int row) {
    return knobs_base(&autopilot->knobs, row) != 0;
}

void autopilot_step_back(Autopilot *autopilot) {
    autopilot->cued_by = CUED_BY_NOBODY;
    if (is_on(autopilot, PILOT_ENABLED)) {
        autopilot->resting_seconds = knobs_base(&autopilot->knobs, PILOT_REST);
        knobs_set_number(&autopilot->knobs, PILOT_RESTING, 1);
    }
}

static bool shuffles(const Autopilot *autopilot) {
    return knobs_base(&autopilot->knobs, PILOT_ORDER) == ORDER_SHUFFLE;
}

static Mood if_wanted(const Autopilot *autopilot, Mood mood) {
    return is_on(autopilot, PILOT_ENERGY) ? mood : MOOD_ANY;
}

static bool awaits_drop(const Autopilot *autopilot) {
    return is_on(autopilot, PILOT_DROPS) && tension_awaits_drop(&autopilot->tension);
}

// Without cuts on drops, a calm scene would play on through the drop.
static bool wants_calm(const Autopilot *autopilot, const Deck *deck) {
    return is_on(autopilot, PILOT_DROPS) && autopilot->tension.is_breakdown &&
           autopilot->tension.kind == TENSION_BREAKDOWN &&
           !rotation_suits(deck, if_wanted(autopilot, MOOD_CALM));
}

static void note_cue(Autopilot *autopilot) {
    autopilot->cued_by = CUED_BY_AUTOPILOT;
    autopilot->beats_played = 0;
}

// A scene that has only just come stays, unless it is the autopilot's own and too calm.
static void cut_on_drop(Autopilot *autopilot, Deck *deck) {
    Mood mood = if_wanted(autopilot, MOOD_HARD);
    bool is_new = autopilot->cued_by != CUED_BY_NOBODY &&
                  autopilot->beats_played < (SETTLING_BARS - 0.5) * BEATS_A_BAR;
    bool stays = is_new && (autopilot->cued_by == CUED_BY_HAND || rotation_suits(deck, mood));
    if (!stays && rotation_cue(&autopilot->rotation, deck, mood)) {
        note_cue(autopilot);
    }
    deck_cut(deck);
}

// In bars from the start of the phrase.
static int next_line(const Signals *signals) {
    return (int)((signals->beat - signals->phrase_start) / BEATS_A_BAR) + 1;
}

// Of the bar line that comes next. Changes fall on the longest stretch that divides both a phrase
// and `bars`, at the line nearest to their time, so that scenes average that length.
static bool is_change_due(const Autopilot *autopilot, const Signals *signals, int bars_played) {
    int bars = (int)knobs_base(&autopilot->knobs, PILOT_BARS);
    int phrase = signals->phrase_beats / BEATS_A_BAR;
    int line = next_line(signals);
    int stretch = phrase;
    while (bars % stretch != 0) {
        stretch /= 2;
    }
    if (awaits_drop(autopilot) && autopilot->tension.kind == TENSION_BUILD) {
        return false;
    }
    return line % stretch == 0 ? 2 * bars_played >= 2 * bars - stretch
                               : bars_played >= bars + stretch;
}

static void plan_next_bar(Autopilot *autopilot, Deck *deck, const Signals *signals) {
    static const Mood MOODS[] = {
        [TENSION_NONE] = MOOD_ANY, [TENSION_BREAKDOWN] = MOOD_CALM, [TENSION_BUILD] = MOOD_HARD};
    double beats_left = BEATS_A_BAR - modulo(signals->beat, BEATS_A_BAR);
    int bars_played = (int)lround((autopilot->beats_played + beats_left) / BEATS_A_BAR);
    bool has_settled =
        (float)bars_played >= fminf(SETTLING_BARS, knobs_base(&autopilot->knobs, PILOT_BARS));
    // A drop can come with no build, so a breakdown's likely lines are kept free for it.
    bool is_free = has_settled && !(awaits_drop(autopilot) && next_line(signals) % DROP_BARS == 0);
    bool is_due =
        autopilot->is_astray || (is_free && is_change_due(autopilot, signals, bars_played));
    if (!is_due && !(is_free && wants_calm(autopilot, deck))) {
        return;
    }
    // If what was left of the round cannot be played, the last try begins another.
    Rotation *rotation = &autopilot->rotation;
    bool is_cued =
        rotation_cue(rotation, deck, if_wanted(autopilot, MOODS[autopilot->tension.kind]));
    for (int tries = 0; is_due && !is_cued && tries < 2; tries++) {
        is_cued = rotation_cue(rotation, deck, MOOD_ANY);
    }
    if (is_cued) {
        deck->cue_timing = CUE_ON_BAR;
        note_cue(autopilot);
    }
}

// A breakdown gets its calm scene first, so that the GPU need not run three.
static bool may_prepare(const Autopilot *autopilot, const Deck *deck) {
    return awaits_drop(autopilot) && deck->has_ticked && !deck->cued &&
           (autopilot->tension.kind == TENSION_BUILD ||
            (deck->showing_count == 1 && !wants_calm(autopilot, deck)));
}

static void steer(Autopilot *autopilot, Deck *deck, const Signals *signals) {
    rotation_follow(&autopilot->rotation, deck, shuffles(autopilot));
    autopilot->beats_played += signals->beat - signals->beat_before;
    if (deck_has_cue(deck)) {
        autopilot->beats_played = 0;
        autopilot->cued_by =
            autopilot->cued_by == CUED_BY_NOBODY ? CUED_BY_HAND : autopilot->cued_by;
    }
    if (autopilot->tension.is_drop && is_on(autopilot, PILOT_DROPS)) {
        cut_on_drop(autopilot, deck);
    } else if (signals_start(signals, PERIOD_BEAT)) {
        // On either of the last beats, as the clock may skip one to correct its bar.
        if (!deck_has_cue(deck) && modulo(signals->beat, BEATS_A_BAR) >= BEATS_A_BAR - CUE_BEATS) {
            plan_next_bar(autopilot, deck, signals);
        }
        if (may_prepare(autopilot, deck)) {
            rotation_prepare(&autopilot->rotation, deck, if_wanted(autopilot, MOOD_HARD));
        }
    }
}

// The whole rule of older journals.
static void steer_by_bars(Autopilot *autopilot, Deck *deck, const Signals *signals) {
    bool cuts = autopilot->tension.is_drop && is_on(autopilot, PILOT_DROPS);
    int due = (int)knobs_base(&autopilot->knobs, PILOT_BARS) * BEATS_A_BAR - CUE_BEATS;
    bool is_due = !cuts && signals_start(signals, PERIOD_BEAT) &&
                  (++autopilot->beats_played >= due || autopilot->is_astray) &&
                  (int)modulo(signals->beat, BEATS_A_BAR) == BEATS_A_BAR - CUE_BEATS;
    if (is_due || (cuts && !deck->cued)) {
        if (shuffles(autopilot)) {
            rotation_follow(&autopilot->rotation, deck, true);
            rotation_cue(&autopilot->rotation, deck, MOOD_ANY);
        } else {
            cue_neighbour(deck, 1);
        }
    }
    if (is_due || cuts) {
        deck->cue_timing = cuts ? CUE_CUT_NOW : CUE_ON_BAR;
        autopilot->beats_played = cuts ? 0 : -CUE_BEATS;
    }
}

// A scene on standby costs as much as one that is seen.
static void drop_needless_standbys(const Autopilot *autopilot, Deck decks[DECK_COUNT],
                                   const Deck *played) {
    for (Deck *deck = decks; deck < decks + DECK_COUNT; deck++) {
        if (deck_standby(deck) && !deck->is_sequenced &&
            !(deck == played && awaits_drop(autopilot) &&
              rotation_is_prepared(&autopilot->rotation, deck))) {
            deck_put_on_standby(deck, NULL);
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
        rotation_end_round(&autopilot->rotation);
        autopilot->is_astray = true;
    }
    autopilot->is_astray &= is_enabled && deck->place < 0;
}

void autopilot_tick(Autopilot *autopilot, Deck decks[DECK_COUNT], const Signals *signals,
                    uint32_t seed) {
    autopilot->rotation.seed = seed;
    Deck *deck = &decks[(int)knobs_base(&autopilot->knobs, PILOT_DECK) - 1];
    tension_tick(&autopilot->tension, signals);
    bool is_enabled = is_on(autopilot, PILOT_ENABLED);
    bool is_resting = is_enabled && is_on(autopilot, PILOT_RESTING);
    autopilot->resting_seconds = is_resting ? autopilot->resting_seconds - TICK_SECONDS : 0;
    knobs_set_number(&autopilot->knobs, PILOT_RESTING, autopilot->resting_seconds > 0 ? 1 : 0);
    bool is_playing = is_enabled && autopilot->resting_seconds <= 0;
    follow_section(autopilot, deck, is_enabled);
    if (!is_playing) {
        autopilot->beats_played = 0;
        autopilot->cued_by = CUED_BY_NOBODY;
    } else if (autopilot->counts_only_bars) {
        steer_by_bars(autopilot, deck, signals);
    } else {
        steer(autopilot, deck, signals);
    }
    drop_needless_standbys(autopilot, decks, is_playing ? deck : NULL);
    float change = (is_playing ? TICK_SECONDS : -TICK_SECONDS) / PRESENCE_SECONDS;
    autopilot->presence = clamp(autopilot->presence + change, 0, 1);
    drift_macros(autopilot, deck, signals->beat);
}
