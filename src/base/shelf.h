// The disk as scenes, mappings, settings and ISF shaders are read from it. A journal keeps the
// answers, and its replay is given them in place of the disk's. Any thread may ask.
#pragma once

#include "base/file.h"

// Journals hold these letters.
typedef enum {
    SHELF_TEXT = 't',
    SHELF_KIND = 'k',    // "file", "folder" or nothing
    SHELF_LISTING = 'l', // paths, each ended by a zero
    SHELF_CANONICAL = 'c',
    SHELF_SHIPPED = 's',
    SHELF_OF_USER = 'u',
} ShelfQuestion;

typedef struct {
    ShelfQuestion question;
    char *subject;
    FileText answer;
} ShelfNote;

// Each is as its namesake in base/file.h.
FileText shelf_file_read(const char *path, Problems *problems);
bool shelf_file_exists(const char *path);
bool shelf_folder_exists(const char *path);
void shelf_folder_list(const char *folder, TextList *paths);
char *shelf_path_canonical(const char *path);
char *shelf_path_shipped(const char *name);
char *shelf_path_of_user(const char *name);

// `hear` is told of each answer that is new or has changed.
void shelf_watch(void (*hear)(void *context, const ShelfNote *note), void *context);
// From now on, this is the answer.
void shelf_pin(const ShelfNote *note);
// Undoes both.
void shelf_clear(void);
