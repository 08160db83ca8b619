// Files, folders and paths. The caller frees every string that comes back.
#pragma once

#include <stdint.h>

#include "base/problems.h"

enum { MOST_TEXT_FILE_BYTES = 1 << 20 };

// A file's bytes, with a zero after the last. `bytes` is NULL if it could not be read.
typedef struct {
    char *bytes;
    size_t size;
} FileText;

FileText file_read(const char *path, Problems *problems);
FileText file_text_copy(FileText text);

// Writes beside the file and renames, so that a failure leaves the old one whole.
bool file_replace(const char *path, FileText text, Reason *reason);
// Leaves no file if it cannot write all of it.
bool file_write(const char *path, const void *bytes, size_t size, Reason *reason);

// Makes an empty file at `path` or, if that is taken, at NAME-2.ENDING and so on. Gives its path.
char *file_claim(const char *path, Reason *reason);

bool file_exists(const char *path);
bool folder_exists(const char *path);

// A number that changes when the file is saved; 0 if there is no such file.
uint32_t file_stamp(const char *path);

// Adds the paths of the folder's entries in name order, without hidden ones. No folder adds none.
void folder_list(const char *folder, TextList *paths);

// Creates the folders that lead to `path`.
bool folder_create_for(const char *path, Reason *reason);

bool path_is_yaml(const char *path);
bool path_is_isf(const char *path);
// The file's name without folder or extension.
char *path_stem(const char *path);
// `path` as seen from the folder that holds `file`.
char *path_beside(const char *file, const char *path);
void path_put_beside(char *buffer, size_t size, const char *file, const char *path);
// Absolute and without links, so that one file has one name. A copy of `path` if it is missing.
char *path_canonical(const char *path);

// From the root, whether or not it exists.
char *path_absolute(const char *path);

// Under the folder of shipped shaders, scenes and mappings, which $MYXO_DATA overrides. An
// installed program has it beside itself, wherever that is; any other uses the checkout that it was
// built from.
char *path_shipped(const char *name);
// Under $XDG_CONFIG_HOME/myxo, $XDG_STATE_HOME/myxo and $XDG_CACHE_HOME/myxo.
char *path_of_user(const char *name);
char *path_of_state(const char *name);
char *path_of_cache(const char *name);
