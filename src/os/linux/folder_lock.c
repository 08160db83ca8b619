#include "os/folder_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool folder_lock_try(FolderLock *lock, const char *folder) {
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return false;
    }
    lock->handle = descriptor;
    return true;
}

void folder_lock_release(FolderLock *lock) {
    int descriptor = (int)lock->handle;
    if (descriptor >= 0) {
        fsync(descriptor);
        flock(descriptor, LOCK_UN);
        close(descriptor);
    }
}
