// The disk as scenes, mappings, settings and shaders are read from it. A journal keeps the
// answers, and its replay is given them in place of the disk's. Any thread may ask.
#pragma once

#include "base/file.h"
#include "base/output_guard.h"

// Journals hold these letters.
typedef enum {
    READ_TEXT = 't',
    READ_KIND = 'k',    // "file", "folder" or nothing
    READ_LISTING = 'l', // paths, each ended by a zero
    READ_CANONICAL = 'c',
    READ_SHIPPED = 's',
    READ_OF_USER = 'u',
    READ_FROM_HOME = 'h',
    READ_MEDIA = 'm',  // a listing of only pictures, clips and models
    READ_DEMO = 'd',   // the path of the shipped demo of that name, or nothing
    READ_PASSES = 'p', // "yes", which is the only answer that is kept
} ReadKind;

typedef struct {
    ReadKind question;
    char *subject;
    FileText answer;
} RecordedRead;

typedef struct RecordedReads RecordedReads;

RecordedReads *recorded_reads_create(void);
void recorded_reads_destroy(RecordedReads *reads);

// Each is as its namesake in base/file.h, and only text is read. With NULL for `reads`, it simply
// asks the disk.
FileText recorded_file_read(RecordedReads *reads, const char *path, Problems *problems);
bool recorded_file_exists(RecordedReads *reads, const char *path);
bool recorded_folder_exists(RecordedReads *reads, const char *path);
void recorded_folder_list(RecordedReads *reads, const char *folder, TextList *paths);
char *recorded_path_beside(RecordedReads *reads, const char *file, const char *path);
char *recorded_path_canonical(RecordedReads *reads, const char *path);
char *recorded_path_shipped(RecordedReads *reads, const char *name);
char *recorded_path_of_user(RecordedReads *reads, const char *name);

// No bytes, and no problem, if there is no such file.
FileText recorded_file_read_if_there(RecordedReads *reads, const char *path, Problems *problems);

// Adds the folder's pictures, clips and models. The replay of a night that played none finds none.
void recorded_folder_media(RecordedReads *reads, const char *folder, TextList *paths);

// The set file of the shipped demo with that name, or "". The replay of a night that played the
// scene of that name finds none.
char *recorded_path_of_demo(RecordedReads *reads, const char *name);

// Whether the file's text passes the test, which must always be the same one for a path. A journal
// keeps only the verdict, and in the replay of a night that never asked, no file passes.
bool recorded_file_passes(RecordedReads *reads, const char *path,
                          bool (*test)(const char *path, const char *text));

// From now on the guard, unless NULL, hears of each file that is read or noted. No other thread
// may be asking meanwhile.
void recorded_reads_set_guard(RecordedReads *reads, OutputGuard *guard);
OutputGuard *recorded_reads_guard(const RecordedReads *reads);
// For a file that is read some other way, such as a picture or a clip. `reads` may be NULL.
void recorded_reads_note_input(RecordedReads *reads, const char *path);

// A live frame may not wait for the disk. So from the first call on, what any thread learns of a
// file's kind, canonical path or text is remembered, and from the second on, the thread that called
// is answered with that. Only a question that nobody has asked still takes it to the disk.
void recorded_reads_remember(RecordedReads *reads);
void recorded_reads_spare_this_thread(RecordedReads *reads);
// Remembers the answer, without telling a journal. `reads` may be NULL in both.
void recorded_reads_foresee(RecordedReads *reads, ReadKind question, const char *subject);
// Asks the disk all that is remembered again.
void recorded_reads_refresh(RecordedReads *reads);

// Forgets all answers. From now on `hear`, unless NULL, is told of each that is new or has changed.
void recorded_reads_watch(RecordedReads *reads,
                          void (*hear)(void *context, const RecordedRead *note), void *context);
// From now on, this is the answer.
void recorded_reads_pin(RecordedReads *reads, const RecordedRead *note);
