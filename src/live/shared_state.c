#include "live/shared_state.h"

#include <errno.h>

#include "base/memory.h"
#include "os/error.h"

SharedState *shared_state_create(void) {
    SharedMemoryName name;
    SharedState *shared = shared_memory_create(sizeof *shared, &name);
    if (!shared) {
        log_line("nothing will bring the show back after a crash: %s", error_text(errno));
        return memory_zeroed(1, sizeof *shared);
    }
    shared->name = name;
    return shared;
}

JsonWriter shared_state_draft(SharedState *shared) {
    return (JsonWriter){shared->checkpoints[!shared->newest], MOST_CHECKPOINT_BYTES, 0};
}

void shared_state_keep(SharedState *shared, const JsonWriter *draft) {
    if (draft->length < draft->size) {
        shared->newest = !shared->newest;
    }
}

const char *shared_state_checkpoint(const SharedState *shared) {
    return shared->checkpoints[shared->newest];
}
