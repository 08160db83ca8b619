// The edits of a scene's routes, tracks and macros.
#pragma once

#include "edit/scene_edit.h"

// Each takes the value of its address; see edit/scene_edits.c.
bool edit_add_route(const Edit *edit, const char *to);
bool edit_remove_route(const Edit *edit, const char *name);
bool edit_name_macro(const Edit *edit, const char *value);
bool edit_attach(const Edit *edit, const char *value);

// For what is being removed.
void edit_remove_routes(const Edit *edit, bool is_gone[MOST_ROUTES]);
void edit_remove_tracks(const Edit *edit, const Knobs *gone);
