#include "show/hold.h"

#include "base/log.h"
#include "base/maths.h"
#include "show/cue.h"

enum { HOLD, FADE };
static const Param ROWS[] = {
    [HOLD] = {"hold", PARAM_BOOL, "off", .help = "Fades to the hold scene; the decks play on"},
    [FADE] = {"hold_fade", PARAM_FLOAT, "1", 0, 30, CURVE_SQUARE, "s",
              .help = "How long that fade takes, each way"},
};

static const char SHIPPED_SCENE[] = "doors";

void hold_init(Hold *hold, Deck *deck, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {.flags = PARAM_STEADY};
    hold->deck = deck;
    addresses_add(addresses, (Group){"master", &hold->knobs, .behaviour = &BEHAVIOUR},
                  (ParamTable)PARAM_TABLE(ROWS));
}

void hold_release(Hold *hold) {
    knobs_set_number(&hold->knobs, HOLD, 0);
}

void hold_tick(Hold *hold, bool snap) {
    Deck *deck = hold->deck;
    bool is_on = knobs_base(&hold->knobs, HOLD) != 0;
    if (is_on && !deck->was_cued) { // not before, so that a show that never holds pays nothing
        Reason reason;
        if (!cue_entry(deck, catalog_find_name(deck->catalog, SHIPPED_SCENE), &reason)) {
            log_line("the hold is black: %s", reason.text);
        }
        deck->was_cued = true;
    }
    bool is_waiting = hold->progress == 0 && deck->cued; // for its shaders
    if (is_waiting) {
        deck->cue_timing = CUE_CUT_NOW;
    }
    float stride = snap ? 1 : TICK_SECONDS / fmaxf(knobs_base(&hold->knobs, FADE), TICK_SECONDS);
    hold->progress = clamp(hold->progress + (is_on && !is_waiting ? stride : -stride), 0, 1);
    deck->gain = eased(hold->progress);
    pace_tick(&deck->pace, hold->progress > 0 ? 1 : 0);
}
