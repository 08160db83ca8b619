#include "live/shared_state.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"

SharedState *shared_state_create(void) {
    SharedMemoryName name;
    SharedState *shared = shared_memory_create(sizeof *shared, &name);
    if (!shared) {
        log_line("nothing will bring the show back after a crash: %s", strerror(errno));
        return memory_zeroed(1, sizeof *shared);
    }
    shared->name = name;
    return shared;
}

void shared_state_keep(SharedState *shared, const json_t *checkpoint) {
    int other = !shared->newest;
    size_t size = json_dumpb(checkpoint, shared->checkpoints[other], MOST_CHECKPOINT_BYTES,
                             JSON_INDENT(1) | JSON_REAL_PRECISION(9));
    if (size > 0 && size < MOST_CHECKPOINT_BYTES) {
        shared->checkpoints[other][size] = '\0';
        shared->newest = other;
    }
}

const char *shared_state_checkpoint(const SharedState *shared) {
    return shared->checkpoints[shared->newest];
}
