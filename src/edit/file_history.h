// Changes of the user's scenes and sets. Each plays at once, is saved, and can be taken back.
#pragma once

#include "show/show.h"

enum { MOST_FILE_UNDOS = 64 };

// With a NULL path, there is no such file.
typedef struct {
    char *path;
    FileText text;
} FileState;

typedef struct {
    FileRole role; // FILE_SCENE, FILE_SET or, only to remove one, FILE_ASIDE
    FileState before;
    FileState after;
} FileEdit;

// What one command does. Zero is empty.
typedef struct {
    FileEdit *edits;
    int count;
    Reason summary;
} FileStep;

typedef struct {
    Show *show;
    FileStep steps[MOST_FILE_UNDOS]; // the newest last
    int count;
    void (*on_scene_renamed)(void *context, const char *old_name, const char *new_name);
    void *context;
} FileHistory;

// Copies both.
void file_step_add(FileStep *step, FileRole role, FileState before, FileState after);
void file_step_free(FileStep *step);

// Takes the step. The command's reply waits for its first file to be on the disk.
void file_history_do(FileHistory *history, FileStep step, Command *command);
bool file_history_undo(FileHistory *history, Command *command);

// What an undo would take back, or "".
const char *file_history_last(const FileHistory *history);

void file_history_free(FileHistory *history);
