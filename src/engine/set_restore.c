#include "engine/set_restore.h"

#include <string.h>

#include "base/log.h"
#include "base/open_problems.h"
#include "base/recorded_reads.h"
#include "engine/set_fetch.h"

// A set file as the checkpoint has it.
typedef struct {
    const char *path;
    const char *folder;
    FileText text;
    const char *section;
    int place;
    int was_switched;
    int was_renamed;
    json_t *added;
} Kept;

static bool play(Sets *sets, const char *path, FileText text, void (*take)(Sets *, SetFile *)) {
    Problems problems = {0};
    set_fetch_quietly(sets->mixer->catalog, path, text);
    SetFile *file = sets_read(sets, path, text, NULL, &problems);
    if (!file) {
        problems_post(&problems, path);
    }
    problems_report(&problems);
    if (file) {
        problems_report_copy(&file->missing);
        take(sets, file);
    }
    return file != NULL;
}

// The command line has their old names, and a folder would now list them in another order.
static void restore_renamed(Catalog *catalog, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *path = "";
        int place = 0;
        json_unpack(json_array_get(list, i), "[si]", &path, &place);
        FileText text = place > 0 ? recorded_file_read_if_there(catalog->nodes.reads, path, NULL)
                                  : (FileText){0};
        if (text.bytes) {
            int entry = catalog_store(catalog, path, text);
            int present = catalog_find_place(catalog, entry);
            if (present >= 0 && !catalog->listed_by[present]) {
                catalog_remove_place(catalog, present);
            }
            catalog_give_place(catalog, entry, place - 1);
            catalog->entries[entry].was_renamed = true;
        }
        free(text.bytes);
    }
}

static void restore_file(Sets *sets, const Kept *kept, bool is_restart) {
    Catalog *catalog = sets->mixer->catalog;
    bool is_new_name = kept->was_renamed && !sets_find(sets, path_name(kept->path));
    FileText renamed = is_new_name
                           ? recorded_file_read_if_there(catalog->nodes.reads, kept->path, NULL)
                           : (FileText){0};
    if (renamed.bytes) {
        sets_know(sets, kept->path, renamed);
        free(renamed.bytes);
    }
    sets->was_renamed = kept->was_renamed;
    const KnownSet *known = sets_find(sets, path_name(kept->path));
    const SetFile *playing = sets_show_file(sets);
    bool is_playing = playing && strcmp(path_name(playing->path), path_name(kept->path)) == 0;
    if (kept->was_switched ? known && play(sets, known->path, known->text, sets_switch)
                           : is_playing || (kept->was_renamed && known &&
                                            play(sets, known->path, known->text, sets_add))) {
        return;
    }
    char *path = known        ? text_copy(known->path)
                 : is_restart ? text_copy(kept->path)
                              : path_from(kept->folder, kept->path);
    if (play(sets, path, kept->text, sets_switch)) {
        log_line("%s plays as it was before, until it is mended and saved", path);
        sets->was_switched = kept->was_switched;
    }
    free(path);
}

static void restore_set(Sets *sets, const json_t *checkpoint, bool is_restart) {
    Kept kept = {0};
    if (json_unpack(json_object_get(checkpoint, "set_file"),
                    "{s:s, s:s, s:s%, s:s, s:i, s:b, s?b, s:o}", "path", &kept.path, "folder",
                    &kept.folder, "text", &kept.text.bytes, &kept.text.size, "section",
                    &kept.section, "place", &kept.place, "switched", &kept.was_switched, "renamed",
                    &kept.was_renamed, "added", &kept.added) != 0) {
        return;
    }
    restore_file(sets, &kept, is_restart);
    const SetFile *file = sets_show_file(sets);
    if (!file) {
        return;
    }
    int section = set_file_find_section(file, kept.section);
    if (section >= 0 || (kept.place >= 1 && kept.place <= file->section_count)) {
        sets_enter_section(sets, section >= 0 ? section : kept.place - 1);
    }
    Catalog *catalog = sets->mixer->catalog;
    catalog->switches += catalog->has_sections; // the autopilot may have been about to follow one
    for (size_t i = 0; i < json_array_size(kept.added) && i < MOST_SET_SCENES; i++) {
        const char *name = "";
        const char *scene = "";
        json_unpack(json_array_get(kept.added, i), "[ss]", &name, &scene);
        int entry = catalog_find_name(catalog, scene);
        if (entry >= 0) {
            sets_add_scene(sets, name, entry);
        }
    }
}

void set_restore(Sets *sets, const json_t *checkpoint, bool is_restart) {
    restore_set(sets, checkpoint, is_restart);
    restore_renamed(sets->mixer->catalog, json_object_get(checkpoint, "renamed"));
}
