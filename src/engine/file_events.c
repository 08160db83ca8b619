#include "engine/file_events.h"

#include <string.h>

#include "base/open_problems.h"
#include "control/mapping_file.h"
#include "engine/document_kind.h"
#include "show/show_files.h"

static Problems load(Show *show, Mappings *mappings, const FileChange *file) {
    Problems problems = {0};
    if (file->role == FILE_SCENE || file->role == FILE_SET) {
        show_load_file(show, file->role, file->path, file->text, &problems);
    } else if (file->role == FILE_SETTINGS) {
        settings_load(&show->settings, file->path, file->text, &problems);
    } else {
        mappings_load(mappings, file->path, file->text, MAPPING_OF_USER, &problems);
    }
    static const DocumentKind KINDS[] = {[FILE_SCENE] = DOCUMENT_SCENE,
                                         [FILE_MAPPING] = DOCUMENT_MAPPING,
                                         [FILE_SETTINGS] = DOCUMENT_SETTINGS,
                                         [FILE_SET] = DOCUMENT_SET};
    document_explain_problems(file->path, file->text, KINDS[file->role], &problems);
    problems_post(&problems, file->path);
    return problems;
}

// Mappings and settings play on, and come back with their next change.
static void lose(Show *show, Mappings *mappings, const char *path) {
    Settings *settings = &show->settings;
    settings->is_broken &= !settings->path || strcmp(settings->path, path) != 0;
    text_list_remove(&mappings->broken, path);
    open_problem_put("shader", path, NULL);
    show_lose_file(show, path);
}

void file_events_hear_change(Show *show, Mappings *mappings, const FileChange *file) {
    Catalog *catalog = &show->catalog;
    if (file->role == FILE_IN_SET) {
        if (catalog_find_path(catalog, file->path) < 0) {
            catalog_store(catalog, file->path, file->text);
        }
    } else if (file->role == FILE_ASIDE) {
        show_load_file(show, file->role, file->path, file->text, &(Problems){0});
    } else if (file->role == FILE_GONE) {
        lose(show, mappings, file->path);
    } else if (file->role != FILE_SHADER) { // the renderer compiles it first
        Problems problems = load(show, mappings, file);
        problems_report_reload(&problems, file->path);
    }
}

// The file is not what the show has if another program has edited it, or after a restart.
void file_events_hear_saved(Show *show, Learn *learn, DeckTools tools[DECK_COUNT],
                            const SaveResult *result) {
    const FileChange *file = &result->file;
    const Mapping *mapping = mappings_find(learn->mappings, file->path);
    FileText own = mapping ? mapping->text : show->settings.text;
    bool is_merged = file->role == FILE_MAPPING || file->role == FILE_SETTINGS;
    if (result->deck > 0) {
        deck_tools_hear_saved(&tools[result->deck - 1], result);
    } else if (is_merged && file->text.size > 0 && !file_text_equal(file->text, own)) {
        Problems problems = load(show, learn->mappings, file);
        problems_report(&problems);
    }
    if (file->role == FILE_MAPPING) {
        learn_hear_saved(learn, result);
    }
    Command command = {.ticket = result->ticket};
    text_put(command.note.text, sizeof command.note.text, "%s", result->note);
    outlets_reply(&show->outlets, &command, result->is_done);
}
