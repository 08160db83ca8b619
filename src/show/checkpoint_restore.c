// Puts a show back as a checkpoint has it, and blames a scene for the crash.
#include <string.h>

#include "base/log.h"
#include "base/maths.h"
#include "param/value_text.h"
#include "scene/implied_scene.h"
#include "scene/scene_file.h"
#include "show/blame.h"
#include "show/checkpoint.h"
#include "show/cue.h"
#include "show/settings.h"

// A deck as the checkpoint has it.
typedef struct {
    Deck *deck;
    const char *name;
    const char *path;
    FileText text;
    int place;
    int is_edited;
    json_int_t order;
    int entry;
    bool was_cued;
    bool is_gone;
    Playing standby;
} Kept;

static bool is_playable(const Show *show, int entry) {
    const CatalogEntry *source = &show->catalog.entries[entry];
    Scene *scene = catalog_entry_parse(source, show->catalog.nodes);
    bool is_sound = scene != NULL;
    scene_destroy(scene);
    return is_sound;
}

// The file as it is now comes first. The kept text stands in for one that is gone or broken.
static int find_entry(Show *show, const Kept *kept) {
    Catalog *catalog = &show->catalog;
    bool is_in_place = kept->place >= 1 && kept->place <= catalog->set_count &&
                       text_same(catalog->entries[catalog->set[kept->place - 1]].name, kept->name);
    int at_path = catalog_find_path(catalog, kept->path);
    bool is_at_path = at_path >= 0 && text_same(catalog->entries[at_path].name, kept->name);
    int entry = is_in_place  ? catalog->set[kept->place - 1]
                : is_at_path ? at_path
                             : catalog_find_name(catalog, kept->name);
    if (entry < 0 && at_path >= 0) { // a variant that the show file no longer has
        return catalog_store_variant(catalog, "", kept->name, kept->path, kept->text);
    }
    if (entry < 0) {
        entry = catalog_store(catalog, kept->path, kept->text);
        catalog->entries[entry].is_unsaved = true;
        return entry;
    }
    if (!is_playable(show, entry)) {
        catalog_replace(catalog, entry, catalog->entries[entry].path, kept->text);
    }
    return entry;
}

static Kept read_deck(Show *show, int index, json_t *json) {
    Kept kept = {&show->mixer.decks[index], .entry = NO_ENTRY};
    if (json_unpack(json, "{s:s, s:i, s:s, s:s%, s:b, s:I}", "scene", &kept.name, "place",
                    &kept.place, "path", &kept.path, "text", &kept.text.bytes, &kept.text.size,
                    "edited", &kept.is_edited, "order", &kept.order) != 0) {
        return (Kept){&show->mixer.decks[index], .entry = NO_ENTRY};
    }
    kept.was_cued = json_is_true(json_object_get(json, "cued"));
    kept.is_gone = json_is_true(json_object_get(json, "gone"));
    const char *standby = json_string_value(json_object_get(json, "standby"));
    if (standby) {
        kept.standby = (Playing){catalog_find_name(&show->catalog, standby),
                                 json_integer_value(json_object_get(json, "standby_order"))};
    }
    kept.entry = kept.name[0] ? find_entry(show, &kept) : NO_ENTRY;
    return kept;
}

static int by_order(const void *first, const void *second) {
    json_int_t orders[] = {((const Kept *)first)->order, ((const Kept *)second)->order};
    return (orders[0] > orders[1]) - (orders[0] < orders[1]);
}

static void blame_decks(Catalog *catalog, Kept decks[ALL_DECKS], Blame blame) {
    Playing playing[ALL_DECKS];
    for (int i = 0; i < ALL_DECKS; i++) {
        bool blames_standby = blame.suspect.kind == SUSPECT_SCENE && decks[i].standby.serial > 0 &&
                              blame.suspect.number == decks[i].standby.serial;
        playing[i] = blames_standby ? decks[i].standby : (Playing){decks[i].entry, decks[i].order};
        // One that was built up on an empty deck has no file to bar.
        if (blame.is_proven && blame.suspect.kind == SUSPECT_SCENE &&
            blame.suspect.number == decks[i].order && decks[i].entry == NO_ENTRY) {
            decks[i].is_edited = false;
            log_line("the layers that were added to an empty deck stopped the show, and are gone");
        }
    }
    blame_scenes(catalog, playing, blame);
}

// NULL, with problems, if they cannot be read.
static Scene *read_edits(const Catalog *catalog, const Kept *kept, Problems *problems) {
    char *path = scene_text_path(
        kept->entry == NO_ENTRY ? kept->path : catalog->entries[kept->entry].path, catalog->nodes);
    Scene *scene = scene_parse(path, kept->text, catalog->nodes, problems);
    free(path);
    return scene;
}

static bool has_users_shader(const Catalog *catalog, const Kept *kept) {
    Problems ignored = {0};
    Scene *scene = kept->is_edited ? read_edits(catalog, kept, &ignored)
                   : kept->entry == NO_ENTRY
                       ? NULL
                       : catalog_entry_parse(&catalog->entries[kept->entry], catalog->nodes);
    bool has_one = scene && scene_has_users_shader(scene, NULL);
    scene_destroy(scene);
    problems_free(&ignored);
    return has_one;
}

// A user's shader is so much the likeliest cause of a hang that the show does not wait for proof.
// It is the suspect's, or else the newest scene's that has one. Without one, it counts as a crash
// does.
static Blame blame_shaders(const Show *show, const Kept decks[ALL_DECKS], Blame blame) {
    Blame found = {blame.suspect, .is_proven = blame.is_proven};
    if (blame.is_hang && suspect_is_users_node(&show->mixer, blame.suspect)) {
        return (Blame){blame.suspect, .is_proven = true};
    }
    for (int i = 0; blame.is_hang && i < ALL_DECKS; i++) {
        Suspect scene = {SUSPECT_SCENE, (uint32_t)decks[i].order};
        bool is_suspect = suspects_equal(scene, blame.suspect);
        if ((is_suspect || !blame.is_proven) && has_users_shader(&show->catalog, &decks[i])) {
            found = (Blame){scene, true, true};
            blame.is_proven |= is_suspect;
        }
    }
    return found;
}

static void restore_edits(Show *show, const Kept *kept) {
    Problems problems = {0};
    Scene *scene = read_edits(&show->catalog, kept, &problems);
    if (scene) {
        scene->entry = kept->entry;
        scene->is_edited = true;
        scene_destroy(deck_replace_newest(kept->deck, scene));
    }
    problems_report(&problems);
}

// False if the deck has had to take another scene.
static bool restore_deck(Show *show, const Kept *kept, bool skips_edits) {
    Reason reason;
    bool is_mixed = kept->deck < show->mixer.decks + DECK_COUNT;
    if (!is_mixed && !kept->was_cued) { // it keeps what the show file has given it
        return true;
    }
    cue_entry(kept->deck, NO_ENTRY, &reason);
    if (!cue_entry(kept->deck, kept->entry, &reason)) {
        kept->deck->place = catalog_find_place(&show->catalog, kept->entry);
        if (is_mixed) {
            cue_stand_in(kept->deck);
        }
        return false;
    }
    if (kept->is_edited && !skips_edits) {
        restore_edits(show, kept);
    }
    return true;
}

// Straight to the knob, as a hand's side effects are in the checkpoint already.
static void restore_value(void *json, const Target *target) {
    const Param *param = knob_param(target->ref);
    const char *text = json_string_value(json);
    ParamValue value = {0};
    Reason ignored;
    if (!checkpoint_keeps(target) || target->is_norm || target->ref.part != ALL_PARTS) {
        return;
    }
    if (text && param_is_words(param)) {
        target_set_text(target, text, &(Command){0});
    } else if (text ? param_parse(param, text, &value, &ignored) : !param_is_words(param)) {
        for (size_t part = 0; part < json_array_size(json) && part < PARAM_MOST_PARTS; part++) {
            value.part[part] = (float)json_number_value(json_array_get(json, part));
        }
        knobs_set(target->ref.knobs, target->ref.index, &value);
    }
}

static void restore_values(Show *show, json_t *values, const bool has_other_scene[ALL_DECKS]) {
    const char *address = NULL;
    json_t *value = NULL;
    json_object_foreach(values, address, value) {
        bool is_stale = false;
        for (int i = 0; i < ALL_DECKS; i++) {
            is_stale |= has_other_scene[i] && text_starts_with(address, DECK_ADDRESSES[i]) &&
                        (strstr(address, "/macro/") || address_comes_and_goes(address));
        }
        if (!is_stale) {
            address_walk(&show->addresses, address, restore_value, value);
        }
    }
    stage_mend(&show->stage);
}

static void restore_crashes(Catalog *catalog, json_t *crashes) {
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(crashes, name, count) {
        int entry = catalog_find_name(catalog, name);
        if (entry >= 0) {
            catalog->entries[entry].crashes =
                (int)clamp((float)json_integer_value(count), 1, BARRED_AS_SLOW);
        }
    }
}

// They go back to the end of the set, so that a pad still finds each at its place.
static void restore_joined(Catalog *catalog, const json_t *paths) {
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        int entry = path ? catalog_find_path(catalog, path) : -1;
        int place = catalog_find_place(catalog, entry);
        if (!catalog->has_sections && place >= 0 &&
            place < catalog->set_count - catalog->joined_count) {
            catalog_remove_place(catalog, place);
        }
        if (entry >= 0) {
            catalog_join(catalog, entry);
        }
    }
}

static double number_in(const json_t *checkpoint, const char *key, double low, double high,
                        double otherwise) {
    const json_t *json = json_object_get(checkpoint, key);
    double number = json_number_value(json);
    return json_is_number(json) && number >= low && number <= high ? number : otherwise;
}

// The file may have been broken since. After a restart, any other change of it comes as a reload.
static void restore_settings(Show *show, const json_t *kept, bool is_restart) {
    Settings *settings = &show->settings;
    FileText text = {(char *)json_string_value(kept), json_string_length(kept)};
    bool is_broken = settings->is_broken;
    if (text.bytes && (is_broken || is_restart) && strcmp(text.bytes, settings->text.bytes) != 0) {
        Problems ignored = {0};
        settings_load(settings, settings->path ? settings->path : "", text, &ignored);
        problems_free(&ignored);
        settings->is_broken = is_broken;
    }
}

// Whoever starts a show wants to see it, and has not chosen to turn the limiter off.
static void put_on_air(Show *show) {
    knobs_set(&show->mixer.master, MASTER_FLASH_LIMIT,
              &show->mixer.master.knob[MASTER_FLASH_LIMIT].saved);
    knobs_set_number(&show->mixer.master, MASTER_BLACKOUT, 0);
    stage_show_card(&show->stage, false);
}

// A limiter that was switched on against the settings stays on, whatever else is dropped.
static void keep_limiter_on(Show *show, const json_t *values) {
    if (json_number_value(json_array_get(json_object_get(values, "/master/flash_limit"), 0)) != 0) {
        knobs_set_number(&show->mixer.master, MASTER_FLASH_LIMIT, 1);
    }
}

static void restore_timeline(Sequencer *sequencer, const json_t *kept) {
    sequencer_follow_file(sequencer);
    if (kept) {
        sequencer_seek(sequencer, number_in(kept, "seconds", -1e8, 1e8, 0));
        sequencer->has_ended = json_is_true(json_object_get(kept, "ended"));
        knobs_set_number(&sequencer->knobs, TIMELINE_PLAYING,
                         json_is_true(json_object_get(kept, "playing")) ? 1 : 0);
        knobs_set_number(&sequencer->knobs, TIMELINE_END,
                         (float)number_in(kept, "end", END_QUIT, END_LOOP, END_QUIT));
    }
}

void checkpoint_restore(Show *show, const json_t *checkpoint, Restoring how) {
    restore_settings(show, json_object_get(checkpoint, "settings"), how.is_restart);
    if (json_is_true(json_object_get(checkpoint, "settings_due"))) {
        settings_touch(&show->settings);
    }
    restore_joined(&show->catalog, json_object_get(checkpoint, "joined"));
    Kept decks[ALL_DECKS];
    for (int i = 0; i < ALL_DECKS; i++) {
        decks[i] =
            read_deck(show, i, json_array_get(json_object_get(checkpoint, "decks"), (size_t)i));
    }
    qsort(decks, ALL_DECKS, sizeof *decks, by_order);
    bool has_quit = json_is_true(json_object_get(checkpoint, "has_quit"));
    if (!has_quit) {
        restore_crashes(&show->catalog, json_object_get(checkpoint, "crashes"));
    }
    Blame blame = how.blames_scenes || how.is_restart ? blame_read(checkpoint) : (Blame){0};
    blame = blame_shaders(show, decks, blame);
    if (how.blames_scenes || blame.is_proven) {
        blame_decks(&show->catalog, decks, blame);
    }
    catalog_post_barred(&show->catalog);
    bool has_other_scene[ALL_DECKS] = {0};
    for (int i = 0; i < ALL_DECKS; i++) {
        has_other_scene[decks[i].deck - show->mixer.decks] =
            !restore_deck(show, &decks[i], how.skips_values);
    }
    for (const Kept *kept = decks; kept < decks + ALL_DECKS; kept++) {
        if (kept->is_gone && kept->entry != NO_ENTRY &&
            show->catalog.entries[kept->entry].is_unsaved) {
            catalog_remove(&show->catalog, kept->path); // only the decks are to have it
        }
    }
    if (!how.skips_values) {
        restore_values(show, json_object_get(checkpoint, "values"), has_other_scene);
    }
    blame_values(&show->mixer, blame);
    if (!how.is_restart) {
        put_on_air(show);
    }
    keep_limiter_on(show, json_object_get(checkpoint, "values"));
    show->mixer.selected = (int)number_in(checkpoint, "selected", 1, DECK_COUNT, 1) - 1;
    show->tempo.ratio = number_in(checkpoint, "tempo_ratio", 1.0 / 64, 64, 1);
    show->tempo.nudged = number_in(checkpoint, "tempo_nudged", -1e6, 1e6, 0);
    show->tempo.has_scenes_source = json_is_true(json_object_get(checkpoint, "scenes_source"));
    show->tempo.has_tempo =
        !how.skips_values && json_is_true(json_object_get(checkpoint, "has_tempo"));
    if (how.is_restart) {
        show->tempo.beat = how.beat;
        show->tempo.time = show->tempo.heard_at = how.beat_time;
        show->tempo.phrase_origin =
            BEATS_A_BAR *
            floor(number_in(checkpoint, "phrase_origin", 0, BEATS_A_CYCLE, 0) / BEATS_A_BAR);
        show->tempo.has_hands_bars = json_is_true(json_object_get(checkpoint, "hands_bars"));
        show->tempo.has_drops_phrases = json_is_true(json_object_get(checkpoint, "drops_phrases"));
        show->frames = how.frames;
        mixer_fade_in(&show->mixer);
    }
    if (how.is_restart || (how.has_same_set && !has_quit)) {
        restore_timeline(&show->sequencer, json_object_get(checkpoint, "timeline"));
    }
}
