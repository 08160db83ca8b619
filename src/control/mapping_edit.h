// Writes one more binding into the text of a user's mapping.
#pragma once

#include "control/mapping.h"

// The caller frees all three, whatever the outcome.
typedef struct {
    char *path;
    FileText before;
    FileText after;
} MappingEdit;

// Edits the user's mapping for the control's device, or starts one in `folder`. What that file had
// bound to the control stays in it as a comment. `wish` is ADDRESS or ADDRESS=VALUE.
bool mapping_edit_bind(const Mappings *mappings, const char *folder, const Control *control,
                       Encoder encoder, const char *wish, MappingEdit *edit, Reason *reason);
