// One run of myxo-media. Users' files are decoded and encoded only there, so a codec that crashes,
// hangs or eats memory costs that process, and not the show.
#pragma once

#include "base/problems.h"
#include "base/worker.h"
#include "media/protocol.h"
#include "os/process.h"

// `numbers` is the rest of the job's arguments, with spaces between. The arguments end at the
// first that is NULL.
Process *media_start(ProcessKind kind, const char *job, const char *path, const char *numbers,
                     const char *other_path, Reason *reason);

// False at its end, after a long silence, or once the worker, if there is one, is stopping.
bool media_receive(const Process *process, void *bytes, size_t size, const Worker *worker);

// Kills it, if it is still running, and frees it. True if it had succeeded; if not, says why.
bool media_stop(Process *process, Reason *reason);
// The same for an encoder, which first sees the end of its input, and has that long to end.
bool media_finish(Process *process, double seconds, Reason *reason);

// False, with a reason, unless it is a file with something in it.
bool media_file_is_there(const char *path, Reason *reason);
