#include "os/shared_memory.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>

#include "os/win32/windows_api.h"

// In a page before the memory. The name lasts only while a handle is open, so the maker keeps one.
typedef union {
    struct {
        size_t size;
        void *makers_view;
        DWORD maker;
        HANDLE makers_handle;
    };
    char page[4096];
} Header;

static Header *view_of(HANDLE mapping) {
    Header *header = mapping ? MapViewOfFile(mapping, FILE_MAP_ALL_ACCESS, 0, 0, 0) : NULL;
    windows_check(header != NULL);
    return header;
}

void *shared_memory_create(size_t size, SharedMemoryName *name) {
    static atomic_uint count;
    // With the time, as a view may outlive its maker, whose number another process then gets.
    snprintf(name->text, sizeof name->text, "myxo-%lx-%lx-%x", GetCurrentProcessId(),
             GetTickCount(), count++);
    size_t whole = sizeof(Header) + size;
    HANDLE mapping = CreateFileMappingA(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE,
                                        (DWORD)(whole >> 32), (DWORD)whole, name->text);
    Header *header = view_of(mapping);
    if (!header) {
        CloseHandle(mapping);
        return NULL;
    }
    *header = (Header){{size, header, GetCurrentProcessId(), mapping}};
    return header + 1;
}

void *shared_memory_open(size_t size, const char *name) {
    HANDLE mapping = OpenFileMappingA(FILE_MAP_ALL_ACCESS, false, name);
    Header *header = view_of(mapping);
    CloseHandle(mapping);
    if (header && header->size != size) {
        UnmapViewOfFile(header);
        errno = ENOENT;
        return NULL;
    }
    return header ? header + 1 : NULL;
}

void shared_memory_close(void *memory) {
    Header *header = (Header *)memory - 1;
    if (header->maker == GetCurrentProcessId() && header->makers_view == header) {
        CloseHandle(header->makers_handle);
    }
    UnmapViewOfFile(header);
}
