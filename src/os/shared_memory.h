// Memory that another process of the same user can open by its name. It goes when the last of them
// closes it or ends. A failure gives NULL, and errno says why.
#pragma once

#include <stddef.h>

typedef struct {
    char text[32]; // fit for a command line
} SharedMemoryName;

// It starts as zeros, and pages that are never touched cost nothing.
void *shared_memory_create(size_t size, SharedMemoryName *name);
// `size` must be the one that it was created with.
void *shared_memory_open(size_t size, const char *name);
void shared_memory_close(void *memory);
