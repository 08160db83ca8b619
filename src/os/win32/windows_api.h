// What the files for Windows share. myxo.manifest makes UTF-8 the code page, so the functions that
// end in A, and the C library, take our text as it is.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

// Gives `result`. If that is false, it sets errno from the system's last error.
bool windows_check(bool result);
int windows_errno(DWORD error);

static inline HANDLE windows_handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

static inline DWORD windows_milliseconds(double seconds) {
    return isinf(seconds) ? INFINITE : (DWORD)ceil(fmax(seconds, 0) * 1000);
}

static inline void windows_put_text(char *text, int size, const wchar_t *wide) {
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    text[size - 1] = '\0';
}
