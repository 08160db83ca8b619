#include "show/blame.h"

#include "base/log.h"
#include "base/memory.h"

static const char *const KIND_NAMES[] = {[SUSPECT_NONE] = "none",
                                         [SUSPECT_SCENE] = "scene",
                                         [SUSPECT_EFFECT] = "effect",
                                         [SUSPECT_TRANSITION] = "transition"};

// The master's come first.
enum { NUMBERS_A_CHAIN = 100 };

Suspect suspect_effect(int deck, int index) {
    int chain = deck == DECK_COUNT ? 0 : deck + 1;
    return (Suspect){SUSPECT_EFFECT, (uint32_t)(chain * NUMBERS_A_CHAIN + index)};
}

void blame_write(json_t *checkpoint, Blame blame) {
    json_object_set_new(checkpoint, "blame",
                        json_pack("{s:s, s:I, s:b}", "kind", KIND_NAMES[blame.suspect.kind],
                                  "number", (json_int_t)blame.suspect.number, "proven",
                                  blame.is_proven));
}

Blame blame_read(const json_t *checkpoint) {
    const json_t *json = json_object_get(checkpoint, "blame");
    const char *name = json_string_value(json_object_get(json, "kind"));
    for (int kind = SUSPECT_SCENE; name && kind < ARRAY_LENGTH(KIND_NAMES); kind++) {
        if (text_same(name, KIND_NAMES[kind])) {
            uint32_t number = (uint32_t)json_integer_value(json_object_get(json, "number"));
            return (Blame){{kind, number}, json_is_true(json_object_get(json, "proven"))};
        }
    }
    return (Blame){0};
}

static bool counts_against(const Playing playing[ALL_DECKS], int index, Suspect suspect) {
    if (suspect.kind != SUSPECT_NONE) {
        return suspect.kind == SUSPECT_SCENE && suspect.number == playing[index].serial;
    }
    bool is_last = true; // of the decks that have this scene
    for (int later = index + 1; later < ALL_DECKS; later++) {
        is_last &= playing[later].entry != playing[index].entry;
    }
    return is_last;
}

// Of those that reach the limit the newest is barred, which clears the others.
void blame_scenes(Catalog *catalog, const Playing playing[ALL_DECKS], Blame blame) {
    CatalogEntry *culprit = NULL;
    for (int i = 0; i < ALL_DECKS; i++) {
        if (playing[i].entry != NO_ENTRY && counts_against(playing, i, blame.suspect)) {
            CatalogEntry *suspect = &catalog->entries[playing[i].entry];
            culprit = ++suspect->crashes >= CRASHES_TO_BAR || blame.is_proven ? suspect : culprit;
        }
    }
    for (int i = 0; (culprit || blame.is_proven) && i < ALL_DECKS; i++) {
        if (playing[i].entry != NO_ENTRY) {
            catalog->entries[playing[i].entry].crashes = 0;
        }
    }
    if (culprit) {
        culprit->crashes = CRASHES_TO_BAR;
        log_line(
            "%s was playing at two crashes, and is skipped until a reset or a save of its file",
            culprit->name);
    }
}

// If the saved values are the ones that failed, going back to them would not help.
static void take_back_effect(SceneNode *effect, const char *owner) {
    Knobs *knobs = &effect->knobs;
    bool is_changed = false;
    for (int i = 0; i < knobs->table.count; i++) {
        is_changed |= !param_values_equal(&knobs->knob[i].base, &knobs->knob[i].saved);
    }
    knobs_restore(knobs);
    for (int i = 0; !is_changed && i < knobs->table.count; i++) {
        if (knobs->table.rows[i].flags & PARAM_BYPASSES) {
            knobs_set_number(knobs, i, 0);
        }
    }
    log_line("%s's %s stopped the show, so it is %s", owner, effect->name,
             is_changed ? "back at its saved values" : "turned off");
}

void blame_values(Mixer *mixer, Blame blame) {
    uint32_t index = blame.suspect.number;
    SuspectKind kind = blame.is_proven ? blame.suspect.kind : SUSPECT_NONE;
    uint32_t owner = index / NUMBERS_A_CHAIN;
    if (kind == SUSPECT_EFFECT && owner <= DECK_COUNT) {
        const Chain *chain = owner == 0 ? &mixer->effects : &mixer->decks[owner - 1].effects;
        if ((int)(index % NUMBERS_A_CHAIN) < chain->count) {
            take_back_effect(&chain->nodes[index % NUMBERS_A_CHAIN],
                             owner == 0 ? "the master" : "a deck");
        }
    } else if (kind == SUSPECT_TRANSITION && index < ALL_DECKS) {
        Deck *deck = &mixer->decks[index];
        chain_restore(&deck->transitions);
        knobs_set_number(&deck->knobs, DECK_TRANSITION, TRANSITION_CROSSFADE);
        log_line("the transition of deck %u stopped the show, so it is now a crossfade", index + 1);
    }
}
