// Writes the show's files on another thread's time. What the disk refuses is kept, and tried again.
#pragma once

#include "base/queue.h"
#include "show/frame_input.h"

typedef struct {
    Queue *fresh; // of FileChange
    FileChange *waiting;
    int waiting_count;
    bool has_news; // one of those has not been tried
    double retry_at;
} Saver;

typedef void (*SavedHandler)(void *context, const FileChange *file);

void saver_init(Saver *saver);
// Names what was never saved.
void saver_free(Saver *saver);

// For any thread; it copies both, and never waits.
void saver_add(Saver *saver, FileRole role, const char *path, FileText text);

// `is_last_chance` tries again however lately the disk refused.
void saver_write(Saver *saver, bool is_last_chance, SavedHandler on_saved, void *context);
