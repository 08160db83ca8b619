#include "os/file_lock.h"

#include <errno.h>

#include "os/win32/windows_api.h"

// A backup program may read it, but nobody else may write.
FileLock *file_lock_try(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_ALWAYS, 0, NULL);
    if (!windows_check(file != INVALID_HANDLE_VALUE)) {
        errno = errno == EBUSY ? EWOULDBLOCK : errno;
        return NULL;
    }
    return file;
}

void file_lock_release(FileLock *lock) {
    if (lock) {
        CloseHandle(lock);
    }
}
