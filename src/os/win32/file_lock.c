#include "os/file_lock.h"

#include <errno.h>

#include "os/file.h"
#include "os/win32/windows_api.h"

// Of a byte far past the end, as Windows would keep others from reading or writing what is locked.
FileLock *file_lock_try(const char *path) {
    FILE *file = file_open(path, "ab");
    OVERLAPPED place = {.OffsetHigh = INT32_MAX};
    if (file && !windows_check(LockFileEx(windows_handle_of(file),
                                          LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1,
                                          0, &place))) {
        int error = errno == EBUSY ? EWOULDBLOCK : errno;
        fclose(file);
        errno = error;
        return NULL;
    }
    return (FileLock *)file;
}

void file_lock_release(FileLock *lock) {
    if (lock) {
        UnlockFileEx(windows_handle_of((FILE *)lock), 0, 1, 0,
                     &(OVERLAPPED){.OffsetHigh = INT32_MAX});
        fclose((FILE *)lock);
    }
}
