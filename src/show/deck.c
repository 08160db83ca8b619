#include "show/deck.h"

#include "base/maths.h"

enum { TRANSITION_CROSSFADE, TRANSITION_CUT };
static const ParamChoice TRANSITIONS[] = {{.name = "crossfade"}, {.name = "cut"}, {0}};

static const ParamChoice QUANTIZINGS[] = {{.name = "off"}, {.name = "beat"}, {.name = "bar"}, {0}};

static const Param ROWS[] = {
    [DECK_SCENE] = {"scene", PARAM_TEXT, "none", 0, 1e6f,
                    .help = "A scene's name, or its place in the set from 1; none or 0 empties "
                            "the deck"},
    [DECK_NEXT] = {"next", PARAM_TRIGGER, .help = "Cue the next scene of the set"},
    [DECK_PREVIOUS] = {"previous", PARAM_TRIGGER, .help = "Cue the previous scene of the set"},
    [DECK_SELECT] = {"select", PARAM_TRIGGER, .help = "Make this /deck/selected"},
    [DECK_OPACITY] = {"opacity", PARAM_FLOAT, "1", .help = "At 0 the deck lives on undrawn"},
    [DECK_BLEND] = {"blend", PARAM_CHOICE, "screen", .choices = BLEND_CHOICES,
                    .help = "How the deck meets those below; deck 1 starts on normal"},
    [DECK_TRANSITION] = {"transition", PARAM_CHOICE, "crossfade", .choices = TRANSITIONS,
                         .help = "How one scene gives way to the next"},
    [DECK_TRANSITION_BEATS] = {"transition_beats", PARAM_FLOAT, "4", 0, 64, CURVE_SQUARE, "beats",
                               .help = "Length of the transition"},
    [DECK_QUANTIZE] = {"quantize", PARAM_CHOICE, "off", .choices = QUANTIZINGS,
                       .help = "A scene change waits for the next beat or bar"},
    [DECK_KEEP_MACROS] = {"keep_macros", PARAM_BOOL, "off",
                          .help = "Macros keep their positions through a scene change"},
};

// When a cue finds every slot taken, the faintest scene leaves within this time.
static const float HURRIED_SECONDS = 0.4f;

void deck_init(Deck *deck, bool is_bottom) {
    *deck =
        (Deck){.showing = {{scene_create(), 1}}, .showing_count = 1, .progress = 1, .place = -1};
    knobs_init(&deck->knobs, (ParamTable)PARAM_TABLE(ROWS));
    if (is_bottom) {
        knobs_load(&deck->knobs, DECK_BLEND, &(ParamValue){0});
    }
}

void deck_free(Deck *deck) {
    for (int i = 0; i < deck->showing_count; i++) {
        scene_destroy(deck->showing[i].scene);
    }
    scene_destroy(deck->cued);
    knobs_free(&deck->knobs);
}

Scene *deck_newest(const Deck *deck) {
    return deck->cued ? deck->cued : deck->showing[deck->showing_count - 1].scene;
}

void deck_cue(Deck *deck, Scene *scene) {
    const Scene *before = deck_newest(deck);
    if (knobs_base(&deck->knobs, DECK_KEEP_MACROS) != 0 && before->layer_count > 0) {
        for (int i = 0; i < MACRO_COUNT; i++) {
            knobs_set_number(&scene->macros.knobs, i, knobs_base(&before->macros.knobs, i));
        }
    }
    Scene **slot = deck->has_ticked ? &deck->cued : &deck->showing[0].scene;
    scene_destroy(*slot);
    *slot = scene;
    deck->cued_ticks = 0;
    deck->cue_timing = (CueTiming)knobs_base(&deck->knobs, DECK_QUANTIZE);
}

int deck_living(Deck *deck, Scene **slots[DECK_MOST_SHOWING + 1]) {
    int count = 0;
    for (; count < deck->showing_count; count++) {
        slots[count] = &deck->showing[count].scene;
    }
    if (deck->cued) {
        slots[count++] = &deck->cued;
    }
    return count;
}

float deck_weight(const Deck *deck, int index) {
    float arrived = deck->progress * deck->progress * (3 - 2 * deck->progress);
    return index == deck->showing_count - 1 ? arrived : deck->showing[index].share * (1 - arrived);
}

static void remove_showing(Deck *deck, int index) {
    scene_destroy(deck->showing[index].scene);
    deck->showing_count--;
    for (int i = index; i < deck->showing_count; i++) {
        deck->showing[i] = deck->showing[i + 1];
    }
}

static void hurry_faintest_out(Deck *deck) {
    _Static_assert(DECK_MOST_SHOWING == 3, "a full deck has two scenes fading out");
    int faint = deck->showing[0].share < deck->showing[1].share ? 0 : 1;
    float moved = fminf(deck->showing[faint].share, TICK_SECONDS / HURRIED_SECONDS);
    deck->showing[faint].share -= moved;
    deck->showing[1 - faint].share += moved;
    if (deck->showing[faint].share <= 0) {
        remove_showing(deck, faint);
    }
}

static void start_fade(Deck *deck) {
    for (int i = 0; i < deck->showing_count; i++) {
        deck->showing[i].share = deck_weight(deck, i);
    }
    deck->showing[deck->showing_count++] = (Showing){deck->cued, 0};
    deck->cued = NULL;
    deck->progress = deck->cue_timing == CUE_CUT_NOW ? 1 : 0;
}

static void advance_fade(Deck *deck, float bpm) {
    float seconds = knobs_value(&deck->knobs, DECK_TRANSITION_BEATS) * 60 / bpm;
    bool is_cut = knobs_value(&deck->knobs, DECK_TRANSITION) == TRANSITION_CUT || seconds <= 0;
    deck->progress = is_cut ? 1 : fminf(deck->progress + TICK_SECONDS / seconds, 1);
    while (deck->progress == 1 && deck->showing_count > 1) {
        remove_showing(deck, 0);
    }
}

static bool is_cue_due(const Deck *deck, const Signals *signals) {
    switch (deck->cue_timing) {
    case CUE_WHEN_WARM:
        return deck->cued_ticks > DECK_WARM_TICKS || deck->cued->layer_count == 0;
    case CUE_CUT_NOW:
        return true;
    default:
        return signals_cross(signals, deck->cue_timing == CUE_ON_BAR ? BEATS_A_BAR : 1);
    }
}

void deck_tick(Deck *deck, const Signals *signals) {
    knobs_tick(&deck->knobs, !deck->has_ticked);
    deck->has_ticked = true;
    if (deck->cued && deck->showing_count == DECK_MOST_SHOWING) {
        hurry_faintest_out(deck);
    }
    if (deck->cued) {
        deck->cued_ticks++;
        if (is_cue_due(deck, signals) && deck->showing_count < DECK_MOST_SHOWING) {
            start_fade(deck);
        }
    }
    advance_fade(deck, signals->bpm);

    Scene **slots[DECK_MOST_SHOWING + 1];
    int count = deck_living(deck, slots);
    for (int i = 0; i < count; i++) {
        scene_tick(*slots[i], signals);
    }
}
