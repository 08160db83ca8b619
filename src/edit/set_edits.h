// The commands of /library that change what one set holds. Each finds its section and scene by
// name in the file as it is then, so a client that is behind cannot undo another's work.
#pragma once

#include "edit/library_edit.h"

typedef bool (*SetEdit)(LibraryEdit *edit, Item *root);

// Makes the change to the set that the `set` argument names.
bool set_edit_make(LibraryEdit *edit, SetEdit change);

bool set_add_section(LibraryEdit *edit, Item *root);
bool set_rename_section(LibraryEdit *edit, Item *root);
bool set_move_section(LibraryEdit *edit, Item *root);
bool set_remove_section(LibraryEdit *edit, Item *root);
bool set_add_scene(LibraryEdit *edit, Item *root);
bool set_move_scene(LibraryEdit *edit, Item *root);
bool set_remove_scene(LibraryEdit *edit, Item *root);
bool set_change_value(LibraryEdit *edit, Item *root);
