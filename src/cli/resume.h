// What --resume takes from the last show's checkpoint on the disk, and what a show leaves there of
// its flags.
#pragma once

#include "cli/options.h"
#include "os/file_lock.h"

// The caller frees it.
char *resume_path(void);

// The checkpoint's file belongs to the myxo that came first, for as long as that keeps `lock`.
// False, with a message, for a later one, which must never write it.
bool resume_claim(FileLock **lock);

// NULL, with a reason, if there is none that this myxo can read.
json_t *resume_load(Reason *reason);

// Those that describe the venue and not one start, with paths that hold from any folder.
json_t *resume_describe_flags(const Options *options);

// Adds the last show's flags, but for those that were given again or named by --forget.
void resume_recall_flags(Options *options);

// A supervisor recalls them once, and each run of the show takes them from it. `packed` starts as
// zeros.
void resume_pack_flags(const Options *options, char *packed, size_t size);
void resume_unpack_flags(Options *options, const char *packed);
