// Keeps other threads and programs from writing in a folder at the same moment. It leaves nothing
// on the disk, and so works on one that is full.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    intptr_t handle;
} FolderLock;

// False if another has it. A file system that has no locks always gives it.
bool folder_lock_try(FolderLock *lock, const char *folder);

// First waits until the folder's names are on the disk.
void folder_lock_release(FolderLock *lock);
