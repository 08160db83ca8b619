#include "live/shared_state.h"

#include <sys/mman.h>

#include "base/memory.h"

SharedState *shared_state_create(void) {
    void *memory = mmap(NULL, sizeof(SharedState), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return memory_checked(memory == MAP_FAILED ? NULL : memory);
}

void shared_state_destroy(SharedState *shared) {
    munmap(shared, sizeof *shared);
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
