// Runs the show in a child process, and starts it again when it dies or hangs.
#pragma once

#include "live/shared_state.h"

// The child is myxo again, with this flag and the shared state's name before our own arguments.
#define SUPERVISED_FLAG "--internal-show"

// Call before any thread starts, with main's arguments. True once the show is over, and `status` is
// then the one to exit with. False if no child can be started, so that the caller must play.
bool supervise(SharedState *shared, char **arguments, int *status);

// The child's side. NULL if the supervisor has gone.
SharedState *supervisor_join(const char *name);
