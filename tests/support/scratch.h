// Folders for a test's own files, on any system.
#pragma once

// A new and empty one, from the root.
char *scratch_create(void);
// With all that it holds. Frees the path.
void scratch_remove(char *folder);

// For this process and its children.
void set_variable(const char *name, const char *value);
