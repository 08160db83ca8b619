// System V's kind, as the others are files, which a limit on the size of files would refuse.
#include "os/shared_memory.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/shm.h>

static void *attach(int id) {
    void *memory = shmat(id, NULL, 0);
    return (intptr_t)memory == -1 ? NULL : memory;
}

void *shared_memory_create(size_t size, SharedMemoryName *name) {
    int id = shmget(IPC_PRIVATE, size, SHM_NORESERVE | 0600);
    if (id < 0) {
        return NULL;
    }
    void *memory = attach(id);
    shmctl(id, IPC_RMID, NULL); // Linux lets others attach until the last has gone
    snprintf(name->text, sizeof name->text, "%d", id);
    return memory;
}

void *shared_memory_open(size_t size, const char *name) {
    char *end = NULL;
    int id = (int)strtol(name, &end, 10);
    struct shmid_ds status;
    if (end == name || *end || shmctl(id, IPC_STAT, &status) != 0 || status.shm_segsz != size) {
        errno = ENOENT;
        return NULL;
    }
    return attach(id);
}

void shared_memory_close(void *memory) {
    shmdt(memory);
}
