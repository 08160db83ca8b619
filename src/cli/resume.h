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
