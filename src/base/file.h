// Files and folders. The caller frees every string that comes back.
#pragma once

#include <stdint.h>

#include "base/path.h"
#include "base/problems.h"
#include "os/file.h"
#include "os/folder_lock.h"

enum { MOST_TEXT_FILE_BYTES = 1 << 20 };

// A file's bytes, with a zero after the last. `bytes` is NULL if it could not be read.
typedef struct {
    char *bytes;
    size_t size;
} FileText;

// Both take NULL for `problems`.
FileText file_read(const char *path, Problems *problems);
// Refuses a file that is no text, and says what it is.
FileText file_read_text(const char *path, Problems *problems);
// Reads up to `size` bytes from its start, and gives their number: 0 if it cannot be read.
size_t file_read_start(const char *path, char *bytes, size_t size);
FileText file_text_copy(FileText text);
bool file_text_equal(FileText first, FileText second);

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

// Locks the folder that `path` lies in. False if another has held it for all of those seconds.
bool folder_lock_for(const char *path, FolderLock *lock, double seconds);
