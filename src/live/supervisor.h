// Runs the show in a child process, and starts it again when it dies or hangs.
#pragma once

#include "live/shared_state.h"

// Call before any thread starts. Like fork, it returns in each child, with false. In the supervisor
// it returns true once the show is over, and `status` is the one to exit with.
bool supervise(SharedState *shared, int *status);
