// What ISO C cannot do with a file. Paths are UTF-8. After a failure, errno says why.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    FILE_KIND_MISSING,
    FILE_KIND_PLAIN,
    FILE_KIND_FOLDER,
    FILE_KIND_DEVICE,
    FILE_KIND_PIPE,
    FILE_KIND_OTHER,
} FileKind;

typedef struct {
    FileKind kind;
    int64_t size;
    uint64_t saved_at; // only for comparing, like the next
    uint64_t identity; // another file that takes its name has another
    uint64_t volume;   // with `identity`, it is the same for every name of one file and no other
    int names;         // more than one if it has hard links
} FileStatus;

// Of what a link leads to.
FileStatus file_status(const char *path);
FileStatus file_status_of_stream(FILE *stream);
bool file_is_link(const char *path);
// Of a file or a folder.
bool file_is_writable(const char *path);
// Absolute, without links, and with forward slashes. NULL if it is missing. The caller frees it.
char *file_real_path(const char *path);

// As fopen, but no child gets the file.
FILE *file_open(const char *path, const char *mode);
// Waits until what has been flushed is on the disk.
bool file_sync(FILE *stream);

bool file_truncate(const char *path, int64_t size);
// Only its owner can read it then.
bool file_make_private(const char *path);
// Gives it the other's mode and, as far as we may, its owner.
bool file_copy_permissions(const char *path, const char *other);
// In one step, over any file that is at `to`.
bool file_move(const char *from, const char *to);
// The same, but errno is EEXIST if anything has that name, as far as the file system can tell.
bool file_move_to_new(const char *from, const char *to);
void file_delete(const char *path);
