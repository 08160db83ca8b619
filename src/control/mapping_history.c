#include "control/mapping_history.h"

#include <string.h>

#include "base/log.h"
#include "control/mapping_file.h"

typedef struct MappingStep {
    MappingEdit edit;
    Reason note;
} MappingStep;

void mapping_history_free(MappingHistory *history) {
    for (int i = 0; i < history->count; i++) {
        mapping_edit_free(&history->steps[i].edit);
    }
    free(history->steps);
}

// The show has it at once, whatever becomes of the save.
static bool adopt(const MappingHistory *history, const MappingEdit *edit, Command *command) {
    Problems problems = {0};
    mappings_load(history->mappings, edit->path, edit->after, MAPPING_OF_USER, &problems);
    if (problems.count > 0) {
        // It is our text that is broken, not the file, so a line and column would mislead.
        text_list_remove(&history->mappings->broken, edit->path);
        return problems_to_cause(&problems, edit->path, &command->note);
    }
    outlets_save(history->outlets,
                 (Save){FILE_MAPPING, edit->path, edit->before, .after = edit->after}, command);
    return true;
}

bool mapping_history_do(MappingHistory *history, MappingEdit *edit, Command *command) {
    if (!adopt(history, edit, command)) {
        return false;
    }
    if (!file_text_equal(edit->before, edit->after)) {
        *ARRAY_APPEND(history->steps, history->count) = (MappingStep){*edit, command->note};
        *edit = (MappingEdit){0};
    }
    return true;
}

bool mapping_history_undo(MappingHistory *history, Command *command) {
    if (history->count == 0) {
        return refuse(&command->note, "nothing has been learned, changed or removed");
    }
    MappingStep *last = &history->steps[history->count - 1];
    MappingEdit back = {last->edit.path, last->edit.after, last->edit.before};
    if (text_list_has(&history->mappings->broken, back.path) ||
        !file_text_equal(mappings_find(history->mappings, back.path)->text, back.before)) {
        return refuse(&command->note, "%s has been edited since; change it there", back.path);
    }
    text_put(command->note.text, sizeof command->note.text, "undone: %.*s",
             (int)strcspn(last->note.text, ";"), last->note.text);
    bool ok = adopt(history, &back, command);
    mapping_edit_free(&last->edit);
    history->count--;
    return ok;
}

// False, after saying why, if the mapping had to keep the old name.
static bool rename_in(const MappingHistory *history, const Mapping *mapping, const char *old_name,
                      const char *new_name) {
    MappingEdit edit = {text_copy(mapping->path), file_text_copy(mapping->text),
                        file_text_copy(mapping->text)};
    Command command = {0};
    text_put(command.note.text, sizeof command.note.text, "what cued %s now cues %s", old_name,
             new_name);
    bool ok = true;
    if (mapping_edit_rename_scene(history->mappings->addresses, &edit.after, old_name, new_name)) {
        ok = text_list_has(&history->mappings->broken, edit.path)
                 ? refuse(&command.note, "it has a mistake")
                 : adopt(history, &edit, &command);
    }
    if (!ok) {
        log_line("%s still cues %s: %s", edit.path, old_name, command.note.text);
    }
    mapping_edit_free(&edit);
    return ok;
}

void mapping_history_rename_scene(MappingHistory *history, const char *old_name,
                                  const char *new_name) {
    const Mappings *mappings = history->mappings;
    for (int i = 0; i < mappings->count; i++) {
        const Mapping *mapping = &mappings->items[i];
        if (mapping->origin == MAPPING_SHIPPED ||
            !rename_in(history, mapping, old_name, new_name)) {
            continue;
        }
        for (int j = 0; j < history->count; j++) {
            MappingEdit *edit = &history->steps[j].edit;
            if (strcmp(edit->path, mapping->path) == 0) {
                mapping_edit_rename_scene(mappings->addresses, &edit->before, old_name, new_name);
                mapping_edit_rename_scene(mappings->addresses, &edit->after, old_name, new_name);
            }
        }
    }
}
