#include "os/file_lock.h"

#include <errno.h>
#include <stdio.h>
#include <sys/file.h>

FileLock *file_lock_try(const char *path) {
    FILE *file = fopen(path, "ae");
    if (file && flock(fileno(file), LOCK_EX | LOCK_NB) != 0) {
        int error = errno;
        fclose(file);
        errno = error;
        return NULL;
    }
    return (FileLock *)file;
}

void file_lock_release(FileLock *lock) {
    if (lock) {
        // At once, though a child that is just starting may still have a copy of the descriptor.
        flock(fileno((FILE *)lock), LOCK_UN);
        fclose((FILE *)lock);
    }
}
