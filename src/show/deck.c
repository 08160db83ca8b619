#include "show/deck.h"

#include <string.h>

#include "base/maths.h"
#include "base/path.h"
#include "scene/morph.h"
#include "scene/scene_addresses.h"
#include "scene/scene_changes.h"
#include "scene/scene_file.h"

const char *const DECK_ADDRESSES[ALL_DECKS] = {"/deck/1", "/deck/2", "/deck/3",
                                               "/deck/4", "/hold",   "/overlay"};

// Knobs and messages reach these by number, so new ones go at the end. The user's follow.
static const char *const SHIPPED_TRANSITIONS[] = {"crossfade", "cut",  "morph", "luma",
                                                  "wipe",      "zoom", "glitch"};

static const ParamChoice QUANTIZINGS[] = {{.name = "off"},
                                          {.name = "beat"},
                                          {.name = "bar"},
                                          {.name = "phrase", .is_off_travel = true},
                                          {0}};

static const Param ROWS[DECK_ROW_COUNT] = {
    [DECK_OPACITY] = {"opacity", PARAM_FLOAT, "1", .help = "At 0 the deck lives on undrawn"},
    [DECK_BLEND] = {"blend", PARAM_CHOICE, "screen", .choices = BLEND_CHOICES,
                    .help = "How the deck meets those below; deck 1 starts on normal"},
    [DECK_TRANSITION] = {"transition", PARAM_CHOICE, "crossfade",
                         .help = "How one scene gives way to the next"},
    [DECK_TRANSITION_BEATS] = {"transition_beats", PARAM_FLOAT, "4", 0, 64, CURVE_SQUARE, "beats",
                               .help = "Length of the transition"},
    [DECK_QUANTIZE] = {"quantize", PARAM_CHOICE, "off", .choices = QUANTIZINGS,
                       .flags = PARAM_STEADY,
                       .help = "A scene change waits for the next beat, bar or phrase"},
    [DECK_KEEP_MACROS] = {"keep_macros", PARAM_BOOL, "off", .flags = PARAM_STEADY,
                          .help = "Macros keep their positions through a scene change"},
};

// When a cue finds every slot taken, the oldest transition is over within this time.
static const float HURRIED_SECONDS = 0.8f;

// A shader of the user's that has a shipped one's name is known by its file's.
static void add_transition(Chain *chain, const NodeSpec *spec) {
    bool is_taken = chain_find(chain, spec->name) != NULL;
    for (int i = 0; i < FIRST_SHADER_TRANSITION; i++) {
        is_taken |= text_same(spec->name, SHIPPED_TRANSITIONS[i]);
    }
    chain_add(chain, is_taken ? path_name(spec->path) : spec->name, spec);
}

static void gather_transitions(Chain *chain, NodeSpecs nodes) {
    for (int place = FIRST_SHADER_TRANSITION; place <= ARRAY_LENGTH(SHIPPED_TRANSITIONS); place++) {
        const char *wanted =
            place < ARRAY_LENGTH(SHIPPED_TRANSITIONS) ? SHIPPED_TRANSITIONS[place] : NULL;
        const NodeSpec *spec = NULL;
        for (int i = 0; (spec = node_spec_at(nodes, i)); i++) {
            const SceneNode *namesake = chain_find(chain, spec->name);
            bool is_due = wanted ? !namesake && text_same(spec->name, wanted)
                                 : !namesake || namesake->spec != spec;
            if (spec->kind == NODE_TRANSITION && is_due) {
                add_transition(chain, spec);
            }
        }
    }
}

static ParamChoice *choices_of(const Chain *transitions) {
    int count = FIRST_SHADER_TRANSITION + transitions->count;
    ParamChoice *choices = memory_zeroed((size_t)count + 1, sizeof *choices);
    for (int i = 0; i < count; i++) {
        choices[i].name = i < FIRST_SHADER_TRANSITION
                              ? SHIPPED_TRANSITIONS[i]
                              : transitions->nodes[i - FIRST_SHADER_TRANSITION].name;
    }
    return choices;
}

void deck_init(Deck *deck, Catalog *catalog, int index) {
    deck->catalog = catalog;
    deck->gain = 1;
    deck->pace = FULL_PACE;
    deck->showing[deck->showing_count++] = (Showing){scene_create(), .progress = 1};
    deck->place = -1;
    gather_transitions(&deck->transitions, catalog->nodes);
    memcpy(deck->rows, ROWS, sizeof ROWS);
    deck->rows[DECK_TRANSITION].choices = choices_of(&deck->transitions);
    addresses_add(&deck->addresses, (Group){.knobs = &deck->knobs},
                  (ParamTable)PARAM_TABLE(deck->rows));
    if (index == 0 || index >= DECK_COUNT) {
        knobs_load(&deck->knobs, DECK_BLEND, &(ParamValue){0});
    }
}

void deck_free(Deck *deck) {
    for (int i = 0; i < deck->showing_count; i++) {
        scene_destroy(deck->showing[i].scene);
    }
    scene_destroy(deck->cued);
    addresses_free(&deck->addresses);
    history_free(&deck->history);
    chain_free(&deck->transitions);
    chain_free(&deck->effects);
    free((void *)deck->rows[DECK_TRANSITION].choices);
}

void deck_walk(Deck *deck, Walk *walk, Spot spot) {
    walk_groups(walk, spot, &deck->addresses); // these may change the scene, so it comes after
    Spot inside;
    if (walk_enter(walk, spot, "transitions", &inside)) {
        walk_chain(walk, inside, &deck->transitions, deck_newest(deck));
    }
    walk_scene(walk, spot, deck_newest(deck));
}

bool deck_has_cue(const Deck *deck) {
    return deck->cued && !deck->is_on_standby;
}

Scene *deck_standby(const Deck *deck) {
    return deck->is_on_standby ? deck->cued : NULL;
}

Scene *deck_newest(const Deck *deck) {
    return deck_has_cue(deck) ? deck->cued : deck->showing[deck->showing_count - 1].scene;
}

Scene **deck_newest_slot(Deck *deck) {
    return deck_has_cue(deck) ? &deck->cued : &deck->showing[deck->showing_count - 1].scene;
}

Scene *deck_replace_newest(Deck *deck, Scene *scene) {
    Scene **slot = deck_newest_slot(deck);
    Scene *old = *slot;
    scene_number_nodes(scene, &deck->catalog->last_node_id);
    *slot = scene;
    return old;
}

Scene *deck_copy_newest(const Deck *deck) {
    Problems ignored = {0};
    Scene *copy = scene_copy(deck_newest(deck), deck->catalog->nodes, &ignored);
    problems_free(&ignored);
    return copy;
}

void deck_keep_changes(Deck *deck) {
    Scene *copy = scene_has_changes(deck_newest(deck)) ? deck_copy_newest(deck) : NULL;
    if (copy) {
        history_remember(&deck->history, (Step){.before = copy});
    }
}

void deck_cue(Deck *deck, Scene *scene) {
    Scene **slot = deck->has_ticked ? &deck->cued : &deck->showing[0].scene;
    if (scene != *slot) { // else it has been on standby, and stays warm
        scene_destroy(*slot);
        *slot = scene;
        deck->cued_ticks = 0;
    }
    deck->is_on_standby = false;
    deck->history.trial.is_open = false;
    deck->cue_timing = (CueTiming)knobs_base(&deck->knobs, DECK_QUANTIZE);
}

void deck_put_on_standby(Deck *deck, Scene *scene) {
    scene_destroy(deck->cued);
    deck->cued = scene;
    deck->cued_ticks = 0;
    deck->is_on_standby = scene != NULL;
}

void deck_cut(Deck *deck) {
    if (deck_has_cue(deck)) {
        deck->cue_timing = CUE_CUT_NOW;
    } else {
        deck->showing[deck->showing_count - 1].style = TRANSITION_CUT;
    }
}

Scene *deck_eject(Deck *deck) {
    Scene *scene = deck_newest(deck);
    *deck_newest_slot(deck) = NULL;
    deck_put_on_standby(deck, NULL);
    while (deck->showing_count > 0) {
        scene_destroy(deck->showing[--deck->showing_count].scene);
    }
    deck->showing[deck->showing_count++] = (Showing){scene_create(), .progress = 1};
    deck->history.trial.is_open = false;
    return scene;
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

float deck_level(const Deck *deck) {
    return deck->gain * knobs_value(&deck->knobs, DECK_OPACITY);
}

float deck_arrival(const Deck *deck, int index) {
    return eased(deck->showing[index].progress);
}

const SceneNode *deck_transition_node(const Deck *deck, int style) {
    return style < FIRST_SHADER_TRANSITION
               ? NULL
               : &deck->transitions.nodes[style - FIRST_SHADER_TRANSITION];
}

SceneNode deck_incoming_transition(const Deck *deck, int index) {
    const SceneNode *chosen = deck_transition_node(deck, deck->showing[index].style);
    SceneNode node = chosen && index > 0 ? *chosen : (SceneNode){0};
    node.id = deck->showing[index].scene->transition_id;
    return node;
}

static void remove_showing(Deck *deck, int index) {
    scene_destroy(deck->showing[index].scene);
    deck->showing_count--;
    for (int i = index; i < deck->showing_count; i++) {
        deck->showing[i] = deck->showing[i + 1];
    }
}

static void start_transition(Deck *deck) {
    int style = deck->cue_timing == CUE_CUT_NOW ? TRANSITION_CUT
                                                : (int)knobs_value(&deck->knobs, DECK_TRANSITION);
    if (style == TRANSITION_MORPH) {
        morph_share_nodes(deck->cued, deck->showing[deck->showing_count - 1].scene);
    }
    deck->showing[deck->showing_count++] = (Showing){deck->cued, style, 0};
    deck->cued = NULL;
}

// To make room, the oldest transition hurries to its nearer end, which may be back to its start.
static void advance_transitions(Deck *deck, float bpm) {
    float seconds = knobs_value(&deck->knobs, DECK_TRANSITION_BEATS) * 60 / bpm;
    bool needs_room = deck->cued && deck->showing_count == DECK_MOST_SHOWING;
    for (int i = deck->showing_count - 1; i > 0; i--) {
        Showing *showing = &deck->showing[i];
        float stride = showing->style == TRANSITION_CUT ? 1 : TICK_SECONDS / fmaxf(seconds, 1e-3f);
        if (needs_room && i == 1) {
            stride =
                copysignf(fmaxf(stride, TICK_SECONDS / HURRIED_SECONDS), showing->progress - 0.5f);
        }
        showing->progress = clamp(showing->progress + stride, 0, 1);
        if (showing->progress == 0) {
            remove_showing(deck, i);
        }
        while (showing->progress == 1 && i > 0) {
            remove_showing(deck, 0);
            showing = &deck->showing[--i];
        }
    }
}

// A node that scenes share gets one set of values, in all of them.
static void morph_shared_nodes(Deck *deck) {
    Showing *showing = deck->showing;
    for (int i = 1; i < deck->showing_count; i++) {
        morph_values(showing[i].scene, showing[i - 1].scene, 1 - deck_arrival(deck, i));
    }
    for (int i = deck->showing_count - 1; i > 0; i--) {
        morph_values(showing[i - 1].scene, showing[i].scene, 1);
    }
}

static bool is_cue_due(const Deck *deck, const Signals *signals) {
    switch (deck->cue_timing) {
    case CUE_WHEN_WARM:
        return deck->cued_ticks > DECK_WARM_TICKS || deck->cued->layer_count == 0;
    case CUE_CUT_NOW:
    case CUE_NOW:
        return true;
    default:
        return signals_start(signals, (Period)deck->cue_timing);
    }
}

void deck_tick(Deck *deck, const Signals *signals, bool is_compiling) {
    bool is_first = !deck->has_ticked;
    knobs_tick(&deck->knobs, is_first);
    deck->has_ticked = true;
    addresses_settle(&deck->addresses);
    deck->history.trial.ticks++;
    chain_tick(&deck->transitions, is_first);
    if (deck->cued && !is_compiling) {
        deck->cued_ticks++;
        if (deck_has_cue(deck) && is_cue_due(deck, signals) &&
            deck->showing_count < DECK_MOST_SHOWING) {
            start_transition(deck);
        }
    }
    advance_transitions(deck, signals->bpm);

    Scene **slots[DECK_MOST_SHOWING + 1];
    int count = deck_living(deck, slots);
    for (int i = 0; i < count; i++) {
        timeline_tick(&(*slots[i])->timeline, signals, *slots[i] != deck->cued);
        scene_tick(*slots[i], signals, *slots[i] == deck->cued ? 1 : deck->pace.speed);
    }
    morph_shared_nodes(deck);
}

// In slow motion a trigger waits for the next step. A frozen deck drops it, or it would all come
// at once with the thaw.
void deck_run_at(Deck *deck, float speed) {
    pace_tick(&deck->pace, speed);
    for (int i = 0; speed > 0 && deck->pace.steps == 0 && i < deck->showing_count; i++) {
        const Scene *scene = deck->showing[i].scene;
        for (Layer *layer = scene->layers; layer < scene->layers + scene->layer_count; layer++) {
            for (int j = 0; j < layer->chain.count; j++) {
                knobs_fire_again(&layer->chain.nodes[j].knobs);
            }
        }
    }
}

// A scene's routes count as far as it is seen, so they fade with it.
void deck_tick_outside(Deck *deck, float weight, const Addresses *addresses,
                       SceneCommands *commands) {
    float uncovered = weight;
    for (int i = deck->showing_count - 1; i >= 0; i--) {
        float share = uncovered * deck_arrival(deck, i);
        outside_targets_tick(deck->showing[i].scene, share, addresses, commands);
        uncovered -= share;
    }
}
