// The commands of /library for sets as whole files.
#pragma once

#include "edit/library_edit.h"

// With a `set` argument, the new one is a copy of that.
bool set_files_make(LibraryEdit *edit);
bool set_files_rename(LibraryEdit *edit);
bool set_files_delete(LibraryEdit *edit);

// Has the user's sets call that scene by its new name.
void set_files_follow_rename(LibraryEdit *edit, int entry, const char *name);

// NULL, with a reason, unless the `set` argument names one of the user's.
const KnownSet *set_files_find_own(const LibraryEdit *edit);

// False, with a reason, if that text has a mistake.
bool set_files_check(const LibraryEdit *edit, const char *path, FileText text);
