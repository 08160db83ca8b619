#include "os/folder_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool folder_lock_try(FolderLock *lock, const char *folder) {
    lock->handle = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(lock->handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock->handle);
        return false;
    }
    return true;
}

void folder_lock_release(FolderLock *lock) {
    if (lock->handle >= 0) {
        fsync(lock->handle);
        flock(lock->handle, LOCK_UN);
        close(lock->handle);
    }
}
