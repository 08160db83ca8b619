// Writes the show's files on another thread's time. What the disk refuses is kept, and tried again.
#pragma once

#include "base/queue.h"
#include "show/outlets.h"

typedef struct {
    Queue *fresh;   // of files, each with its reply
    Queue *replies; // of those that have been tried
    FileChange *waiting;
    int waiting_count;

    double retry_at;
} Saver;

typedef void (*SavedHandler)(void *context, const FileChange *file);

void saver_init(Saver *saver);
// Names what was never saved.
void saver_free(Saver *saver);

// Both are for any thread, and never wait. The first is as `Outlets.save`.
void saver_add(Saver *saver, const FileChange *file, const Reply *reply);
bool saver_take_reply(Saver *saver, Reply *reply);

// `is_last_chance` tries again however lately the disk refused.
void saver_write(Saver *saver, bool is_last_chance, SavedHandler on_saved, void *context);
