// A folder cannot be locked, so the lock is an object named after it, which lasts while it is open.
#include "os/folder_lock.h"

#include <inttypes.h>

#include "os/file.h"
#include "os/win32/windows_api.h"

bool folder_lock_try(FolderLock *lock, const char *folder) {
    FileStatus status = file_status(folder);
    char name[64];
    snprintf(name, sizeof name, "myxo-folder-%" PRIx64 "-%" PRIx64, status.volume, status.identity);
    HANDLE object = CreateEventA(NULL, true, false, name);
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(object);
        return false;
    }
    lock->handle = (intptr_t)object;
    return true;
}

// Each move has waited for the disk itself.
void folder_lock_release(FolderLock *lock) {
    CloseHandle((HANDLE)lock->handle); // NOLINT(performance-no-int-to-ptr)
}
