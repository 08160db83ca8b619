#include "show/cue.h"

#include <limits.h>

#include "base/log.h"
#include "base/maths.h"
#include "scene/scene_file.h"

static Scene *instantiate(Show *show, int entry, Problems *problems) {
    const CatalogEntry *source = &show->catalog.entries[entry];
    Scene *scene = scene_parse(source->path, source->text, show->nodes, problems);
    if (scene) {
        scene->entry = entry;
    }
    return scene;
}

static bool cue_entry(Show *show, Deck *deck, int entry, int place, Reason *reason) {
    if (entry != NO_ENTRY && show->catalog.entries[entry].crashes >= CRASHES_TO_BAR) {
        return refuse(
            reason,
            "%s was playing at two crashes; reset the master or save its file to try it again",
            show->catalog.entries[entry].name);
    }
    // A knob sweeping the set, or a second tap on a pad, must not restart what is playing.
    if (deck_newest(deck)->entry != entry || (entry == NO_ENTRY && deck_newest(deck)->is_edited)) {
        Problems problems = {0};
        Scene *scene = entry == NO_ENTRY ? scene_create() : instantiate(show, entry, &problems);
        if (!scene) {
            return problems_to_reason(&problems, reason);
        }
        scene_number_nodes(scene, &show->last_node_id);
        deck_cue(deck, scene);
        knobs_set_text(&deck->knobs, DECK_SCENE, "%s",
                       entry == NO_ENTRY ? "none" : show->catalog.entries[entry].name);
    }
    deck->place = place;
    return true;
}

bool show_cue_entry(Show *show, Deck *deck, int entry, Reason *reason) {
    return cue_entry(show, deck, entry, catalog_find_place(&show->catalog, entry), reason);
}

bool show_cue_place(Show *show, Deck *deck, int place, Reason *reason) {
    if (place < 0 || place >= show->catalog.set_count) {
        return refuse(reason, "the set has places 1 to %d", show->catalog.set_count);
    }
    return cue_entry(show, deck, show->catalog.set[place], place, reason);
}

bool show_cue_value(Show *show, Deck *deck, const ParamValue *value, Reason *reason) {
    const char *name = value->text;
    int entry = catalog_find_name(&show->catalog, name);
    if (entry >= 0) {
        return show_cue_entry(show, deck, entry, reason);
    }
    int number = (int)lroundf(clamp(value->part[0], -1, MOST_SET_SCENES + 1));
    if (name[0] && !text_same(name, "none") && !text_to_int(name, 0, INT_MAX, &number)) {
        return catalog_refuse_name(&show->catalog, name, reason);
    }
    return number == 0 ? cue_entry(show, deck, NO_ENTRY, -1, reason)
                       : show_cue_place(show, deck, number - 1, reason);
}

void show_cue_neighbour(Show *show, Deck *deck, int direction) {
    int count = show->catalog.set_count;
    int place = deck->place < 0 && direction < 0 ? 0 : deck->place;
    for (int tries = 0; tries < count; tries++) {
        Reason reason;
        place = (place + direction + count) % count;
        if (show_cue_place(show, deck, place, &reason)) {
            return;
        }
        log_limited("skipped a scene: %s", reason.text);
    }
}

void show_cue_stand_in(Show *show, Deck *deck) {
    show_cue_neighbour(show, deck, 1);
    for (int entry = 0; entry < show->catalog.entry_count && deck_newest(deck)->entry == NO_ENTRY;
         entry++) {
        show_cue_entry(show, deck, entry, &(Reason){0});
    }
}

static int store(Catalog *catalog, const char *path, FileText text) {
    int entry = catalog_find_path(catalog, path);
    if (entry < 0) {
        // A user's new scene takes the place of a shipped one with its name.
        char *name = path_stem(path);
        entry = catalog_find_name(catalog, name);
        free(name);
    }
    if (entry >= 0) {
        catalog_replace(catalog, entry, path, text);
        return entry;
    }
    entry = catalog_store(catalog, path, text);
    if (catalog->set_is_open) {
        catalog_add_to_set(catalog, entry);
    }
    return entry;
}

// Edits that the file's text replaces can be had back by an undo.
static void reread(Show *show, Deck *deck, Scene **slot, bool keeps_edits, Problems *problems) {
    Scene *old = *slot;
    Scene *fresh = keeps_edits ? scene_copy(old, show->nodes, problems)
                               : instantiate(show, old->entry, problems);
    if (!fresh) {
        return;
    }
    scene_carry(fresh, old);
    scene_number_nodes(fresh, &show->last_node_id);
    if (old->is_edited && !keeps_edits && old == deck_newest(deck)) {
        history_remember(&deck->history, old);
    } else {
        scene_destroy(old);
    }
    *slot = fresh;
}

void show_revert_edits(Show *show, Deck *deck) {
    Scene **slots[DECK_MOST_SHOWING + 1];
    Scene **newest = slots[deck_living(deck, slots) - 1];
    Problems ignored = {0};
    if ((*newest)->is_edited && (*newest)->entry != NO_ENTRY) {
        reread(show, deck, newest, false, &ignored);
    }
    problems_free(&ignored);
}

// Reads again each living scene that has this entry or, with a spec, that plays that shader.
static void reread_living(Show *show, int entry, const NodeSpec *shader, Problems *problems) {
    for (int i = 0; i < DECK_COUNT; i++) {
        Scene **slots[DECK_MOST_SHOWING + 1];
        int count = deck_living(&show->decks[i], slots);
        for (int j = 0; j < count; j++) {
            Scene *old = *slots[j];
            bool is_due = shader ? scene_uses_file(old, shader) : old->entry == entry;
            if (is_due) {
                reread(show, &show->decks[i], slots[j], shader && old->is_edited, problems);
            }
        }
    }
}

void show_reload_scene(Show *show, const char *path, FileText text, Problems *problems) {
    Scene *trial = scene_parse(path, text, show->nodes, problems);
    if (trial) {
        scene_destroy(trial);
        reread_living(show, store(&show->catalog, path, text), NULL, problems);
    }
}

void show_refresh_shader(Show *show, const NodeSpec *fresh, Problems *problems) {
    reread_living(show, NO_ENTRY, fresh, problems);
    chain_refresh(&show->master_effects, fresh);
    for (int i = 0; i < DECK_COUNT; i++) {
        chain_refresh(&show->decks[i].transitions, fresh);
    }
}
