// Writes a change into the text of a user's mapping, and leaves the rest as it was.
#pragma once

#include "control/mapping.h"
#include "document/document.h"

// The caller frees it, whatever the outcome.
typedef struct {
    char *path;
    FileText before;
    FileText after;
} MappingEdit;

void mapping_edit_free(MappingEdit *edit);

// Edits the user's mapping for the control's device, or starts one in `folder`. What that file had
// bound to the control stays in it as a comment. `wish` is ADDRESS or ADDRESS=VALUE.
bool mapping_edit_bind(const Mappings *mappings, const char *folder, const Control *control,
                       Encoder encoder, const char *wish, MappingEdit *edit, Reason *reason);

// The binding stays as a comment.
bool mapping_edit_remove(const Mappings *mappings, const Mapping *mapping, const Binding *binding,
                         MappingEdit *edit, Reason *reason);

// Gives the binding the `mode` and `range` of the map `options`, if it has them. The mode `auto`
// and an empty range are written by leaving them out.
bool mapping_edit_change(const Mappings *mappings, const Mapping *mapping, const Binding *binding,
                         const Item *options, MappingEdit *edit, Reason *reason);

// Rewrites a mapping's text so that what cued the scene by its old name uses the new one. False if
// nothing did.
bool mapping_edit_rename_scene(const Addresses *addresses, FileText *text, const char *old_name,
                               const char *new_name);
