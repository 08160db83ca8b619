// Writes the user's files, on another thread's time. A new file never replaces anything, and a
// change is made to the file as it is then. What the disk refuses waits, and is tried again.
#pragma once

#include "live/waiting_saves.h"
#include "param/node_spec.h"

typedef struct Saver Saver;

// It pushes an EVENT_SAVED when a save is done, and when it first has to wait. It takes up those
// that an earlier run left waiting. The caller frees it.
Saver *saver_create(WaitingSaves *waiting, Queue *events, NodeSpecs nodes);

// For any thread, as `Outlets.save`.
void saver_add(Saver *saver, const Save *save);

// For any thread, once the show has heard the result and its checkpoint is kept.
void saver_acknowledge(const SaveResult *result);

// With a stamp of 0, the file is gone or is not as the show has it.
typedef void (*SavedHandler)(void *context, const char *path, FileRole role, uint32_t stamp);

// The rest are for one thread. `is_last_chance` tries again however lately the disk refused.
void saver_write(Saver *saver, bool is_last_chance, SavedHandler on_saved, void *context);

// Makes the waiting changes to a text that was just read, so that reloading it does not undo them.
void saver_foresee(Saver *saver, FileChange *file);
