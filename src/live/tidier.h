// Hands freed memory back to the system. Scene changes leave tens of megabytes of holes in the
// heap, which glibc would otherwise keep.
#pragma once

#include "base/worker.h"

// End it with `worker_finish`.
void tidier_start(Worker *worker);
