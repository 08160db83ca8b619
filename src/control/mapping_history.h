// Puts edits of the user's mappings in force, saves them, and can take them back.
#pragma once

#include "control/mapping_edit.h"

typedef struct {
    Mappings *mappings;
    const Outlets *outlets;
    struct MappingStep *steps; // the oldest first
    int count;
} MappingHistory;

void mapping_history_free(MappingHistory *history);

// The command's note says what the edit does, and is its reply once the file is saved. If the edit
// is done, the history takes it and leaves it empty.
bool mapping_history_do(MappingHistory *history, MappingEdit *edit, Command *command);
bool mapping_history_undo(MappingHistory *history, Command *command);

// The user's bindings that cue a scene by its old name get the new one, and are saved. It is no
// step of its own: the steps follow too, so that no undo brings the old name back.
void mapping_history_rename_scene(MappingHistory *history, const char *old_name,
                                  const char *new_name);
