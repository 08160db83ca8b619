// Folders. After a failure, errno says why.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// True also if the name is taken. Its parent must exist.
bool folder_create(const char *path);

// Gives `take` the name of each entry that is not hidden, in a file manager's order: in any letter
// case, and 9 before 10.
void folder_each_name(const char *path, void (*take)(void *context, const char *name),
                      void *context);

// Makes it the working folder.
bool folder_enter(const char *path);

// On the disk that holds `path`. False if the disk does not say.
bool folder_free_bytes(const char *path, uint64_t *bytes);
