#include "show/sets.h"

#include <string.h>

#include "base/log.h"
#include "base/open_problems.h"
#include "scene/scene_carry.h"
#include "show/brand.h"
#include "show/cue.h"
#include "show/reload.h"

void sets_init(Sets *sets, Mixer *mixer, Knobs *brand, const Addresses *addresses) {
    *sets = (Sets){mixer, brand, addresses, .top_entries = {UNSAID, UNSAID}};
}

static void drop_playing(Sets *sets) {
    while (sets->playing_count > 0) {
        set_file_free(sets->playing[--sets->playing_count]);
    }
}

static void known_set_free(KnownSet *known) {
    free(known->name);
    free(known->path);
    free(known->text.bytes);
}

void sets_free(Sets *sets) {
    drop_playing(sets);
    for (int i = 0; i < sets->known_count; i++) {
        known_set_free(&sets->known[i]);
    }
    free(sets->own_folder);
    free(sets->known);
    free((void *)sets->playing);
    free(sets->additions);
}

SetFile *sets_show_file(const Sets *sets) {
    for (int i = 0; i < sets->playing_count; i++) {
        if (sets->playing[i]->is_show) {
            return sets->playing[i];
        }
    }
    return sets->playing_count > 0 ? sets->playing[0] : NULL;
}

void sets_know(Sets *sets, const char *path, FileText text) {
    KnownSet fresh = {path_stem(path), text_copy(path), file_text_copy(text)};
    sets->mixer->catalog->revision++;
    for (KnownSet *known = sets->known; known < sets->known + sets->known_count; known++) {
        if (strcmp(known->path, path) == 0) {
            known_set_free(known);
            *known = fresh;
            return;
        }
    }
    *ARRAY_APPEND(sets->known, sets->known_count) = fresh;
}

const KnownSet *sets_find(const Sets *sets, const char *name) {
    for (int i = sets->known_count - 1; i >= 0; i--) {
        const KnownSet *known = &sets->known[i];
        if (text_same(known->name, name) || text_same(path_name(known->path), name)) {
            return known;
        }
    }
    return NULL;
}

SetFile *sets_read(Sets *sets, const char *path, FileText text, const TextList *refused,
                   Problems *problems) {
    Mixer *mixer = sets->mixer;
    Catalog *catalog = mixer->catalog;
    uint32_t revision = catalog->revision;
    SetSurroundings around = {catalog, sets->addresses, mixer->hits, refused};
    SetFile *file = set_file_read(path, text, around, problems);
    for (int i = 0; file && i < file->named_count; i++) {
        const CatalogEntry *entry = &catalog->entries[file->named[i]];
        for (int deck = 0; entry->variant_in && entry->revision > revision && deck < ALL_DECKS;
             deck++) {
            reload_scene(&mixer->decks[deck], file->named[i], &file->missing);
        }
    }
    return file;
}

static void list_section(Sets *sets, int list, const Section *section) {
    int count = section->count;
    int *entries = memory_zeroed((size_t)count + (size_t)sets->addition_count, sizeof *entries);
    for (int i = 0; i < count; i++) {
        entries[i] = section->entries[i];
    }
    for (int i = 0; i < sets->addition_count; i++) {
        bool is_wanted = text_same(sets->additions[i].section, section->name) &&
                         !sets->mixer->catalog->entries[sets->additions[i].entry].is_gone;
        for (int j = 0; j < count; j++) {
            is_wanted &= entries[j] != sets->additions[i].entry;
        }
        if (is_wanted) {
            entries[count++] = sets->additions[i].entry;
        }
    }
    catalog_put_list(sets->mixer->catalog, list, entries, count);
    free(entries);
}

static void list_scenes(Sets *sets, const SetFile *show) {
    Catalog *catalog = sets->mixer->catalog;
    catalog->has_sections = show->sections[0].name[0] != '\0';
    while (catalog->has_sections && catalog->joined_count > 0) {
        catalog_remove_place(catalog, catalog->set_count - 1);
    }
    for (int i = 0; i < sets->playing_count; i++) {
        const SetFile *file = sets->playing[i];
        list_section(sets, i + 1, &file->sections[file == show ? sets->section : 0]);
    }
    // One that came during the show, and that a file now lists too, has only that place.
    for (int place = catalog->set_count - 1, first = catalog->set_count - catalog->joined_count;
         place >= first; place--) {
        if (catalog_find_place(catalog, catalog->set[place]) < place) {
            catalog_remove_place(catalog, place);
        }
    }
    for (Deck *deck = sets->mixer->decks; deck < sets->mixer->decks + ALL_DECKS; deck++) {
        int entry = deck_newest(deck)->entry;
        if (deck->place < 0 || deck->place >= catalog->set_count ||
            catalog->set[deck->place] != entry) {
            deck->place = catalog_find_place(catalog, entry);
        }
    }
}

// Only when the file says something new, so that a hand's choice lasts through a save.
static void cue_top_deck(Sets *sets, int index, int entry) {
    Deck *deck = &sets->mixer->decks[index];
    int *said = &sets->top_entries[index - DECK_COUNT];
    Reason reason;
    if (entry == *said || entry == NOT_FOUND) {
        return;
    }
    if (!cue_entry(deck, entry == UNSAID ? NO_ENTRY : entry, &reason)) {
        log_limited("%s: %s", DECK_ADDRESSES[index], reason.text);
    } else {
        deck->was_cued = entry != UNSAID;
        *said = entry;
    }
}

static void describe(Sets *sets, const SetFile *show) {
    TextBuilder missing = {0};
    text_append(&missing, "%s", "");
    for (int i = 0; i < sets->playing_count; i++) {
        const char *lines = sets->playing[i]->missing.lines.chars;
        text_append(&missing, "%s", lines ? lines : "");
    }
    char *name = path_stem(show->path);
    knobs_set_text(&sets->knobs, SET_LOAD, "%s", name);
    knobs_set_text(&sets->knobs, SET_SECTION, "%s", show->sections[sets->section].name);
    knobs_set_text(&sets->knobs, SET_TITLE, "%s", show->title);
    knobs_set_text(&sets->knobs, SET_MISSING, "%s", missing.chars);
    open_problem_put("missing", "/set/missing", missing.chars);
    free(name);
    free(missing.chars);
}

// Brings the show into line with the playing files and the section.
static void apply(Sets *sets) {
    const SetFile *show = sets_show_file(sets);
    list_scenes(sets, show);
    brand_load(sets->brand, &show->sections[sets->section].brand);
    for (int i = 0; i < HIT_COUNT; i++) {
        knobs_take_edited(&sets->mixer->hits[i].knobs, &show->hits[i]);
    }
    cue_top_deck(sets, HOLD_DECK, show->hold);
    cue_top_deck(sets, OVERLAY_DECK, show->overlay);
    describe(sets, show);
    sets->mixer->catalog->revision++;
}

static int first_with_scenes(const SetFile *file) {
    int section = 0;
    while (section + 1 < file->section_count && file->sections[section].count == 0) {
        section++;
    }
    return section;
}

void sets_add(Sets *sets, SetFile *file) {
    *ARRAY_APPEND(sets->playing, sets->playing_count) = file;
    sets->loads++;
    sets->section = first_with_scenes(sets_show_file(sets));
    apply(sets);
}

// Each deck's next scene is now the first. Before the show begins, deck 1 is only on its scene
// because that came first.
static void note_switch(Sets *sets, bool was_on_first) {
    Deck *first = &sets->mixer->decks[0];
    sets->mixer->catalog->switches++;
    sets->lost_section[0] = '\0';
    for (int i = 0; i < DECK_COUNT; i++) {
        first[i].place = -1;
    }
    if (was_on_first && !sets->mixer->has_ticked) {
        cue_neighbour(first, 1);
    }
}

void sets_switch(Sets *sets, SetFile *file) {
    Catalog *catalog = sets->mixer->catalog;
    bool was_on_first = sets->mixer->decks[0].place == 0;
    drop_playing(sets);
    catalog->set_count = catalog->joined_count = sets->addition_count = 0;
    catalog->set_is_open = false;
    sets->was_switched = true;
    sets_add(sets, file);
    note_switch(sets, was_on_first);
}

void sets_enter_section(Sets *sets, int section) {
    bool was_on_first = sets->mixer->decks[0].place == 0;
    if (section != sets->section) {
        sets->section = section;
        apply(sets);
        note_switch(sets, was_on_first);
    }
}

static void rename_additions(Sets *sets, const char *from, const char *to) {
    for (Addition *each = sets->additions; each < sets->additions + sets->addition_count; each++) {
        if (text_same(each->section, from)) {
            text_put(each->section, sizeof each->section, "%s", to);
        }
    }
}

// One that has gone may be about to be pasted back, so the show returns to it if it comes.
static void find_section_again(Sets *sets, const SetFile *old, const SetFile *show) {
    const char *name = old->sections[sets->section].name;
    int lost = set_file_find_section(show, sets->lost_section);
    int same = lost >= 0 ? lost : set_file_find_section(show, name);
    int renamed = same >= 0 ? -1 : set_file_find_renamed(show, old, sets->section);
    if (same >= 0 || renamed >= 0) {
        sets->section = same >= 0 ? same : renamed;
    } else if (sets->section >= show->section_count) {
        sets->section = show->section_count - 1;
    }
    const char *now = show->sections[sets->section].name;
    if (renamed >= 0) {
        rename_additions(sets, name, now);
    } else if (lost >= 0) {
        sets->lost_section[0] = '\0';
    } else if (same < 0 && name[0] && !sets->lost_section[0]) {
        text_put(sets->lost_section, sizeof sets->lost_section, "%s", name);
        log_line("the section '%s' is gone, so the show is in '%s' until it is back", name,
                 now[0] ? now : show->path);
    }
}

static void replace(Sets *sets, int index, SetFile *fresh) {
    SetFile *old = sets->playing[index];
    const SetFile *old_show = sets_show_file(sets);
    sets->playing[index] = fresh;
    find_section_again(sets, old_show, sets_show_file(sets));
    scene_carry(fresh->routes, old->routes);
    set_file_free(old);
    apply(sets);
}

static int find_playing(const Sets *sets, const char *path) {
    for (int i = 0; i < sets->playing_count; i++) {
        if (strcmp(sets->playing[i]->path, path) == 0) {
            return i;
        }
    }
    return -1;
}

bool sets_is_playing(const Sets *sets, const char *path) {
    return find_playing(sets, path) >= 0;
}

// One that is not playing is read too, so that its mistakes show before it is needed.
void sets_reload(Sets *sets, const char *path, FileText text, Problems *problems) {
    sets_know(sets, path, text);
    SetFile *fresh = sets_read(sets, path, text, NULL, problems);
    if (!fresh) {
        return;
    }
    problems_report_copy(&fresh->missing);
    int index = find_playing(sets, path);
    if (index >= 0) {
        replace(sets, index, fresh);
    } else {
        set_file_free(fresh);
    }
}

void sets_forget(Sets *sets, const char *path, const char *new_path) {
    for (int i = 0; new_path && i < sets->playing_count; i++) {
        SetFile *file = sets->playing[i];
        if (strcmp(file->path, path) == 0) {
            free(file->path);
            file->path = text_copy(new_path);
            sets->was_renamed = true;
        }
    }
    for (int i = sets->known_count - 1; i >= 0; i--) {
        if (strcmp(sets->known[i].path, path) == 0) {
            known_set_free(&sets->known[i]);
            memmove(&sets->known[i], &sets->known[i + 1],
                    (size_t)(--sets->known_count - i) * sizeof(KnownSet));
            sets->mixer->catalog->revision++;
        }
    }
}

void sets_refresh(Sets *sets, bool has_lost_one) {
    bool is_due = has_lost_one || sets->addition_count > 0;
    for (int i = 0; i < sets->playing_count; i++) {
        const SetFile *file = sets->playing[i];
        Problems ignored = {0}; // a route's effect may have left the settings since
        SetFile *fresh = is_due || file->has_variants || file->missing.count > 0
                             ? sets_read(sets, file->path, file->text, NULL, &ignored)
                             : NULL;
        if (fresh && fresh->missing.count > file->missing.count) {
            problems_report_copy(&fresh->missing);
        }
        if (fresh) {
            replace(sets, i, fresh);
        }
        problems_free(&ignored);
    }
}

void sets_add_scene(Sets *sets, const char *section, int entry) {
    Catalog *catalog = sets->mixer->catalog;
    if (!catalog->has_sections) {
        catalog_join(catalog, entry);
        return;
    }
    Addition *addition = ARRAY_APPEND(sets->additions, sets->addition_count);
    text_put(addition->section, sizeof addition->section, "%s", section);
    addition->entry = entry;
    apply(sets);
}

void sets_tick(Sets *sets, const Signals *signals) {
    const SetFile *show = sets_show_file(sets);
    if (show) {
        scene_tick(show->routes, signals, 1);
        outside_targets_tick(show->routes, 1, sets->addresses, &sets->mixer->commands);
    }
}
