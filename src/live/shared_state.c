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
