#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "os/win32/windows_api.h"

// A virus scanner or an indexer holds a file for a moment after each save.
enum { MOVE_TRIES = 25, MOVE_MILLISECONDS = 20 };

// Others may read, write, move and delete it meanwhile, but not move another over it. NULL on
// failure.
static HANDLE open_handle(const char *path, DWORD access, DWORD creation, DWORD flags) {
    HANDLE file = CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, creation, flags, NULL);
    return windows_check(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

static HANDLE open_file_or_folder(const char *path, DWORD access) {
    return open_handle(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static FileStatus status_of(HANDLE file) {
    DWORD type = GetFileType(file);
    BY_HANDLE_FILE_INFORMATION facts;
    if (type != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts)) {
        return (FileStatus){.kind = type == FILE_TYPE_CHAR   ? FILE_KIND_DEVICE
                                    : type == FILE_TYPE_PIPE ? FILE_KIND_PIPE
                                                             : FILE_KIND_OTHER};
    }
    return (FileStatus){
        facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_KIND_FOLDER : FILE_KIND_PLAIN,
        (int64_t)joined(facts.nFileSizeHigh, facts.nFileSizeLow),
        joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
        joined(facts.nFileIndexHigh, facts.nFileIndexLow),
        facts.dwVolumeSerialNumber,
        (int)facts.nNumberOfLinks};
}

FileStatus file_status(const char *path) {
    static const char PIPES[] = "//./pipe/";
    if (_strnicmp(path, PIPES, strlen(PIPES)) == 0) {
        return (FileStatus){.kind = FILE_KIND_PIPE}; // to open one is to connect to it
    }
    HANDLE file = open_file_or_folder(path, 0);
    if (!file) {
        return (FileStatus){.kind = FILE_KIND_MISSING};
    }
    FileStatus status = status_of(file);
    CloseHandle(file);
    return status;
}

FileStatus file_status_of_stream(FILE *stream) {
    return status_of(windows_handle_of(stream));
}

// OneDrive's files are reparse points too, but of a kind that stands for no other name.
bool file_is_link(const char *path) {
    HANDLE file = open_handle(path, 0, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO facts = {0};
    if (file) {
        GetFileInformationByHandleEx(file, FileAttributeTagInfo, &facts, sizeof facts);
        CloseHandle(file);
    }
    return facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(facts.ReparseTag);
}

// Of a folder, the same right is that of adding a file.
bool file_is_writable(const char *path) {
    HANDLE file = open_file_or_folder(path, FILE_WRITE_DATA);
    return file && CloseHandle(file);
}

char *file_real_path(const char *path) {
    static const char SHARE[] = "\\\\?\\UNC\\", DRIVE[] = "\\\\?\\";
    enum { MOST_BYTES = 4096 };
    HANDLE file = open_file_or_folder(path, 0);
    if (!file) {
        return NULL;
    }
    char real[MOST_BYTES];
    DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (!windows_check(length > 0 && length < sizeof real)) {
        return NULL;
    }
    bool is_on_share = strncmp(real, SHARE, strlen(SHARE)) == 0;
    char *start = is_on_share ? memset(real + strlen(SHARE) - 2, '/', 2) : real + strlen(DRIVE);
    for (char *slash = start; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return _strdup(start);
}

FILE *file_open(const char *path, const char *mode) {
    bool does_both = strchr(mode, '+');
    DWORD access = (mode[0] == 'r' || does_both ? GENERIC_READ : 0) |
                   (mode[0] != 'r' || does_both ? GENERIC_WRITE : 0);
    DWORD creation = mode[0] == 'r'      ? OPEN_EXISTING
                     : mode[0] == 'a'    ? OPEN_ALWAYS
                     : strchr(mode, 'x') ? CREATE_NEW
                                         : CREATE_ALWAYS;
    HANDLE file = open_handle(path, access, creation, FILE_ATTRIBUTE_NORMAL);
    if (!file) {
        if (errno == EACCES && file_status(path).kind == FILE_KIND_FOLDER) {
            errno = creation == CREATE_NEW ? EEXIST : EISDIR;
        }
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)file, _O_BINARY | (mode[0] == 'a' ? _O_APPEND : 0));
    FILE *stream = _fdopen(descriptor, (char[]){mode[0], 'b', does_both ? '+' : '\0', '\0'});
    if (!stream) {
        descriptor < 0 ? CloseHandle(file) : _close(descriptor);
    }
    return stream;
}

bool file_sync(FILE *stream) {
    return windows_check(FlushFileBuffers(windows_handle_of(stream)));
}

bool file_truncate(const char *path, int64_t size) {
    HANDLE file = open_handle(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (!file) {
        return false;
    }
    LARGE_INTEGER end = {.QuadPart = size};
    bool ok = windows_check(SetFilePointerEx(file, end, NULL, FILE_BEGIN) && SetEndOfFile(file));
    CloseHandle(file);
    return ok;
}

// Private files lie in the user's profile, which Windows keeps from other users.
bool file_make_private(const char *path) {
    return file_status(path).kind == FILE_KIND_PLAIN;
}

bool file_copy_permissions(const char *path, const char *other) {
    DWORD rights[1024];
    return windows_check(
        GetFileSecurityA(other, DACL_SECURITY_INFORMATION, rights, sizeof rights, &(DWORD){0}) &&
        SetFileSecurityA(path, DACL_SECURITY_INFORMATION, rights));
}

static bool move(const char *from, const char *to, DWORD flags) {
    for (int tries = 1; !windows_check(MoveFileExA(from, to, flags | MOVEFILE_WRITE_THROUGH));
         tries++) {
        if (tries == MOVE_TRIES || (errno != EACCES && errno != EBUSY)) {
            return false;
        }
        Sleep(MOVE_MILLISECONDS);
    }
    return true;
}

bool file_move(const char *from, const char *to) {
    return move(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool file_move_to_new(const char *from, const char *to) {
    return move(from, to, 0);
}

void file_delete(const char *path) {
    DeleteFileA(path);
}
