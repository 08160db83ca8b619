// A lock that programs take by a file's name. The system releases it when its process ends.
#pragma once

typedef struct FileLock FileLock;

// Creates the file, and never waits. NULL on failure; errno is EWOULDBLOCK if another has the lock.
// No child gets it.
FileLock *file_lock_try(const char *path);
// NULL does nothing.
void file_lock_release(FileLock *lock);
