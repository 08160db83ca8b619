#include "os/folder.h"

#include <errno.h>
#include <stdlib.h>

#include "os/file.h"
#include "os/win32/windows_api.h"

#include <shlwapi.h>

enum { MOST_LETTERS = 4096 };

typedef wchar_t WideName[MAX_PATH];

bool folder_create(const char *path) {
    return windows_check(CreateDirectoryA(path, NULL)) || errno == EEXIST;
}

static int compare_names(const void *first, const void *second) {
    return StrCmpLogicalW(first, second);
}

// In wide letters, as the other kind of search has too little room for a name in UTF-8.
static size_t list_names(const char *path, WideName **names) {
    wchar_t pattern[MOST_LETTERS + sizeof "/*"];
    if (!path[0] || !MultiByteToWideChar(CP_UTF8, 0, path, -1, pattern, MOST_LETTERS)) {
        return 0;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wcscat(pattern, L"/*"), &entry);
    size_t count = 0;
    for (bool has_entry = search != INVALID_HANDLE_VALUE; has_entry;
         has_entry = FindNextFileW(search, &entry)) {
        bool is_hidden =
            entry.cFileName[0] == '.' || entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN;
        WideName *more = is_hidden ? NULL : realloc(*names, (count + 1) * sizeof *more);
        if (more) {
            *names = more;
            wcscpy(more[count++], entry.cFileName);
        }
    }
    FindClose(search);
    return count;
}

void folder_each_name(const char *path, void (*take)(void *context, const char *name),
                      void *context) {
    WideName *names = NULL;
    size_t count = list_names(path, &names);
    if (names) {
        qsort(names, count, sizeof *names, compare_names);
    }
    for (size_t i = 0; i < count; i++) {
        char name[3 * MAX_PATH];
        windows_put_text(name, sizeof name, names[i]);
        take(context, name);
    }
    free(names);
}

bool folder_enter(const char *path) {
    return windows_check(SetCurrentDirectoryA(path));
}

bool folder_free_bytes(const char *path, uint64_t *bytes) {
    char root[MOST_LETTERS];
    ULARGE_INTEGER room;
    if (file_status(path).kind == FILE_KIND_MISSING ||
        !GetVolumePathNameA(path, root, sizeof root) ||
        !GetDiskFreeSpaceExA(root, &room, NULL, NULL)) {
        return false;
    }
    *bytes = room.QuadPart;
    return true;
}
