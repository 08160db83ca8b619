#include "app/lifeline.h"

#include <string.h>
#include <sys/mman.h>

#include "base/memory.h"

Lifeline *lifeline_create(void) {
    void *memory = mmap(NULL, sizeof(Lifeline), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return memory_checked(memory == MAP_FAILED ? NULL : memory);
}

void lifeline_destroy(Lifeline *lifeline) {
    munmap(lifeline, sizeof *lifeline);
}

void lifeline_keep(Lifeline *lifeline, const char *checkpoint) {
    size_t size = strlen(checkpoint) + 1;
    if (size <= MOST_CHECKPOINT_BYTES) {
        int other = !lifeline->newest;
        memcpy(lifeline->checkpoints[other], checkpoint, size);
        lifeline->newest = other;
    }
}

const char *lifeline_checkpoint(const Lifeline *lifeline) {
    return lifeline->checkpoints[lifeline->newest];
}
