#include "app/lifeline.h"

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

void lifeline_keep(Lifeline *lifeline, const json_t *checkpoint) {
    int other = !lifeline->newest;
    size_t size = json_dumpb(checkpoint, lifeline->checkpoints[other], MOST_CHECKPOINT_BYTES,
                             JSON_INDENT(1) | JSON_REAL_PRECISION(9));
    if (size > 0 && size < MOST_CHECKPOINT_BYTES) {
        lifeline->checkpoints[other][size] = '\0';
        lifeline->newest = other;
    }
}

const char *lifeline_checkpoint(const Lifeline *lifeline) {
    return lifeline->checkpoints[lifeline->newest];
}
