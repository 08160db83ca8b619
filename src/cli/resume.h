// What --resume takes from the last show's checkpoint on the disk, and what a show leaves there of
// its flags.
#pragma once

#include "cli/options.h"

// The caller frees it.
char *resume_path(void);

// NULL, with a reason, if there is none that this myxo can read.
json_t *resume_load(Reason *reason);

// Those that describe the venue and not one start, with paths that hold from any folder.
json_t *resume_describe_flags(const Options *options);

// Adds the last show's flags, but for those that were given again or named by --forget.
void resume_recall_flags(Options *options);

// A supervisor recalls them once, and each life of the show takes them from it. `packed` starts as
// zeros.
void resume_pack_flags(const Options *options, char *packed, size_t size);
void resume_unpack_flags(Options *options, const char *packed);
