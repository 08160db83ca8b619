#include "os/error.h"

#include <errno.h>
#include <string.h>

#include "os/win32/windows_api.h"

// With words only where the C library's are missing or odd.
static const struct {
    DWORD system;
    int error;
    const char *text;
} ERRORS[] = {
    {ERROR_FILE_NOT_FOUND, .error = ENOENT},
    {ERROR_PATH_NOT_FOUND, .error = ENOENT},
    {ERROR_INVALID_DRIVE, .error = ENOENT},
    {ERROR_BAD_NETPATH, .error = ENOENT},
    {ERROR_BAD_NET_NAME, .error = ENOENT},
    {ERROR_NOT_READY, .error = ENOENT},
    {ERROR_DIRECTORY, .error = ENOTDIR},
    {ERROR_ACCESS_DENIED, .error = EACCES},
    {ERROR_WRITE_PROTECT, .error = EROFS},
    {ERROR_FILE_EXISTS, .error = EEXIST},
    {ERROR_ALREADY_EXISTS, .error = EEXIST},
    {ERROR_DISK_FULL, .error = ENOSPC},
    {ERROR_HANDLE_DISK_FULL, .error = ENOSPC},
    {ERROR_FILENAME_EXCED_RANGE, .error = ENAMETOOLONG},
    {ERROR_NOT_ENOUGH_MEMORY, .error = ENOMEM},
    {ERROR_COMMITMENT_LIMIT, .error = ENOMEM},
    {ERROR_BAD_EXE_FORMAT, .error = ENOEXEC},
    {ERROR_INVALID_NAME, EILSEQ, "Windows does not allow that name"},
    {ERROR_SHARING_VIOLATION, EBUSY, "Another program is using it"},
    {ERROR_LOCK_VIOLATION, .error = EBUSY},
    {WSAEACCES, .error = EACCES},
    {WSAEWOULDBLOCK, .error = EAGAIN},
    {WSAEMSGSIZE, EMSGSIZE, "Message too long"},
    {WSAEADDRINUSE, EADDRINUSE, "Address already in use"},
    {WSAEADDRNOTAVAIL, EADDRNOTAVAIL, "Cannot assign requested address"},
    {WSAENETDOWN, ENETDOWN, "Network is down"},
    {WSAENETUNREACH, ENETUNREACH, "Network is unreachable"},
    {WSAEHOSTUNREACH, EHOSTUNREACH, "No route to host"},
    {WSAENETRESET, .error = EHOSTUNREACH},
    {WSAENOBUFS, ENOBUFS, "No buffer space available"},
    {WSAETIMEDOUT, ETIMEDOUT, "Connection timed out"},
    {WSAECONNREFUSED, ECONNREFUSED, "Connection refused"},
    {WSAECONNRESET, .error = ECONNREFUSED}, // a datagram has met a closed port
};
enum { ERROR_COUNT = sizeof ERRORS / sizeof *ERRORS };

int windows_errno(DWORD error) {
    for (int i = 0; i < ERROR_COUNT; i++) {
        if (ERRORS[i].system == error) {
            return ERRORS[i].error;
        }
    }
    return error ? EIO : 0;
}

bool windows_check(bool result) {
    if (!result) {
        errno = windows_errno(GetLastError());
    }
    return result;
}

const char *error_text(int error) {
    for (int i = 0; i < ERROR_COUNT; i++) {
        if (ERRORS[i].error == error && ERRORS[i].text) {
            return ERRORS[i].text;
        }
    }
    return strerror(error);
}
