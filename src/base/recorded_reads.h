// The disk as scenes, mappings, settings and ISF shaders are read from it. A journal keeps the
// answers, and its replay is given them in place of the disk's. Any thread may ask.
#pragma once

#include "base/file.h"

// Journals hold these letters.
typedef enum {
    READ_TEXT = 't',
    READ_KIND = 'k',    // "file", "folder" or nothing
    READ_LISTING = 'l', // paths, each ended by a zero
    READ_CANONICAL = 'c',
    READ_SHIPPED = 's',
    READ_OF_USER = 'u',
} ReadKind;

typedef struct {
    ReadKind question;
    char *subject;
    FileText answer;
} RecordedRead;

// Each is as its namesake in base/file.h.
FileText recorded_file_read(const char *path, Problems *problems);
bool recorded_file_exists(const char *path);
bool recorded_folder_exists(const char *path);
void recorded_folder_list(const char *folder, TextList *paths);
char *recorded_path_canonical(const char *path);
char *recorded_path_shipped(const char *name);
char *recorded_path_of_user(const char *name);

// `hear` is told of each answer that is new or has changed.
void recorded_reads_watch(void (*hear)(void *context, const RecordedRead *note), void *context);
// From now on, this is the answer.
void recorded_reads_pin(const RecordedRead *note);
// Undoes both.
void recorded_reads_clear(void);
