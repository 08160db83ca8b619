// What every run of ffmpeg or ffprobe needs.
#pragma once

#include "base/problems.h"
#include "os/process.h"

// Adds each word as an argument, so a path or an address must be added by itself.
void ffmpeg_add_words(TextList *command, const char *format, ...) PRINTF_LIKE(2);

// Frees the command. NULL, with a reason that ends in `advice`, if it cannot be started.
Process *ffmpeg_start(ProcessKind kind, TextList *command, const char *advice, Reason *reason);

// Kills it, if it is still running, and frees it. True if it had succeeded. `complaint` gets the
// cause in its first complaint, without the name of a file or host, and is empty if it had none.
bool ffmpeg_stop(Process *process, Reason *complaint);
