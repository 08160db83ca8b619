#include "engine/set_restore.h"

#include <string.h>

#include "base/log.h"
#include "engine/set_fetch.h"

// A set file as the checkpoint has it.
typedef struct {
    const char *path;
    const char *folder;
    FileText text;
    const char *section;
    int place;
    int was_switched;
    json_t *added;
} Kept;

static bool switch_to(Sets *sets, const char *path, FileText text) {
    Problems problems = {0};
    set_fetch_quietly(sets->mixer->catalog, path, text);
    SetFile *file = sets_read(sets, path, text, NULL, &problems);
    problems_report(&problems);
    if (file) {
        problems_report_copy(&file->missing);
        sets_switch(sets, file);
    }
    return file != NULL;
}

static void restore_file(Sets *sets, const Kept *kept, bool is_restart) {
    const KnownSet *known = sets_find(sets, path_name(kept->path));
    const SetFile *playing = sets_show_file(sets);
    bool is_playing = playing && strcmp(path_name(playing->path), path_name(kept->path)) == 0;
    if (kept->was_switched ? known && switch_to(sets, known->path, known->text) : is_playing) {
        return;
    }
    char *path = known        ? text_copy(known->path)
                 : is_restart ? text_copy(kept->path)
                              : path_from(kept->folder, kept->path);
    if (switch_to(sets, path, kept->text)) {
        log_line("%s plays as it was before, until it is mended and saved", path);
        sets->was_switched = kept->was_switched;
    }
    free(path);
}

void set_restore(Sets *sets, const json_t *checkpoint, bool is_restart) {
    Kept kept = {0};
    if (json_unpack(json_object_get(checkpoint, "set_file"), "{s:s, s:s, s:s%, s:s, s:i, s:b, s:o}",
                    "path", &kept.path, "folder", &kept.folder, "text", &kept.text.bytes,
                    &kept.text.size, "section", &kept.section, "place", &kept.place, "switched",
                    &kept.was_switched, "added", &kept.added) != 0) {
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
