// The commands of /library for the user's scenes.
#pragma once

#include "edit/library_edit.h"

bool scene_files_save(LibraryEdit *edit);
bool scene_files_overwrite(LibraryEdit *edit);
bool scene_files_rename(LibraryEdit *edit);
bool scene_files_delete(LibraryEdit *edit);
