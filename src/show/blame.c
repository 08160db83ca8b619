#include "show/blame.h"

#include "base/log.h"
#include "base/memory.h"
#include "show/cue.h"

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
                        json_pack("{s:s, s:I, s:b, s:b}", "kind", KIND_NAMES[blame.suspect.kind],
                                  "number", (json_int_t)blame.suspect.number, "proven",
                                  blame.is_proven, "hang", blame.is_hang));
}

Blame blame_read(const json_t *checkpoint) {
    const json_t *json = json_object_get(checkpoint, "blame");
    const char *name = json_string_value(json_object_get(json, "kind"));
    for (int kind = SUSPECT_NONE; name && kind < ARRAY_LENGTH(KIND_NAMES); kind++) {
        if (text_same(name, KIND_NAMES[kind])) {
            uint32_t number = (uint32_t)json_integer_value(json_object_get(json, "number"));
            return (Blame){{kind, number},
                           json_is_true(json_object_get(json, "proven")),
                           json_is_true(json_object_get(json, "hang"))};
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

static void bar(CatalogEntry *entry, int crashes) {
    entry->crashes = crashes;
    log_line("%s %s, and is skipped until a reset or a save of its file", entry->name,
             catalog_why_barred(entry));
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
        bar(culprit, blame.is_hang ? BARRED_AS_SLOW : CRASHES_TO_BAR);
    }
}

// If the saved values are the ones that failed, going back to them would not help.
static void take_back_effect(SceneNode *effect, const char *owner) {
    Knobs *knobs = &effect->knobs;
    bool is_changed = false;
    for (int i = 0; i < knobs->table.count; i++) {
        is_changed |= knob_is_changed(&knobs->knob[i]);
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

// NULL unless the suspect is an effect.
static SceneNode *effect_of(const Mixer *mixer, Suspect suspect) {
    uint32_t owner = suspect.number / NUMBERS_A_CHAIN;
    if (suspect.kind != SUSPECT_EFFECT || owner > DECK_COUNT) {
        return NULL;
    }
    const Chain *chain = owner == 0 ? &mixer->effects : &mixer->decks[owner - 1].effects;
    int index = (int)(suspect.number % NUMBERS_A_CHAIN);
    return index < chain->count ? &chain->nodes[index] : NULL;
}

static bool is_transition(Suspect suspect) {
    return suspect.kind == SUSPECT_TRANSITION && suspect.number < ALL_DECKS;
}

void blame_values(Mixer *mixer, Blame blame) {
    uint32_t index = blame.suspect.number;
    SceneNode *effect = effect_of(mixer, blame.suspect);
    if (blame.is_proven && effect) {
        take_back_effect(effect, index < NUMBERS_A_CHAIN ? "the master" : "a deck");
    } else if (blame.is_proven && is_transition(blame.suspect)) {
        Deck *deck = &mixer->decks[index];
        chain_restore(&deck->transitions);
        knobs_set_number(&deck->knobs, DECK_TRANSITION, TRANSITION_CROSSFADE);
        log_line("the transition of deck %u stopped the show, so it is now a crossfade", index + 1);
    }
}

bool suspect_is_users_node(const Mixer *mixer, Suspect suspect) {
    const SceneNode *node = effect_of(mixer, suspect);
    if (is_transition(suspect)) {
        const Deck *deck = &mixer->decks[suspect.number];
        node = deck_transition_node(deck, (int)knobs_base(&deck->knobs, DECK_TRANSITION));
    }
    return node && node->spec->is_users;
}

// An undo brings back what a hand had made of it.
static void drop_newest(Deck *deck, bool takes_another) {
    deck_keep_changes(deck);
    scene_destroy(deck_eject(deck));
    if (takes_another) {
        cue_stand_in(deck);
    }
    if (deck_newest(deck)->entry == NO_ENTRY) {
        cue_follow_name(deck);
    }
}

static void drop_scene(Mixer *mixer, int index, const Scene *scene) {
    Deck *deck = &mixer->decks[index];
    if (scene->entry == NO_ENTRY) {
        log_line("the layers that were added to an empty deck took seconds a frame, and are gone");
    } else {
        bar(&mixer->catalog->entries[scene->entry], BARRED_AS_SLOW);
        catalog_post_barred(mixer->catalog);
    }
    if (scene == deck_standby(deck)) {
        deck_put_on_standby(deck, NULL);
    } else if (scene == deck_newest(deck)) {
        drop_newest(deck, index < DECK_COUNT && scene->entry != NO_ENTRY);
    } else {
        deck_cut(deck);
    }
}

void blame_slow_work(Mixer *mixer, Suspect suspect) {
    if (suspect_is_users_node(mixer, suspect)) {
        blame_values(mixer, (Blame){suspect, .is_proven = true});
        if (is_transition(suspect)) {
            deck_cut(&mixer->decks[suspect.number]);
        }
    }
    for (int i = 0; suspect.kind == SUSPECT_SCENE && i < ALL_DECKS; i++) {
        Scene **slots[DECK_MOST_SHOWING + 1];
        for (int slot = deck_living(&mixer->decks[i], slots) - 1; slot >= 0; slot--) {
            if ((*slots[slot])->serial == suspect.number &&
                scene_has_users_shader(*slots[slot], NULL)) {
                drop_scene(mixer, i, *slots[slot]);
                return;
            }
        }
    }
}
