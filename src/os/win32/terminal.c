#include "os/terminal.h"

#include <stdlib.h>
#include <string.h>

#include "os/lock.h"
#include "os/win32/windows_api.h"

enum { PATIENCE_MILLISECONDS = 50 };

// _isatty would count NUL.
bool stream_is_terminal(FILE *stream) {
    return GetConsoleMode(windows_handle_of(stream), &(DWORD){0});
}

static DWORD WINAPI write_and_free(void *text) {
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, (DWORD)strlen(text), &(DWORD){0}, NULL);
    free(text);
    return 0;
}

// A console cannot be asked whether it would wait, so a thread finds out.
void terminal_offer(const char *text) {
    static Lock lock;
    static HANDLE writer;
    lock_take(&lock);
    char *copy = !writer || WaitForSingleObject(writer, 0) == WAIT_OBJECT_0 ? _strdup(text) : NULL;
    if (copy) {
        CloseHandle(writer);
        writer = CreateThread(NULL, 0, write_and_free, copy, 0, NULL);
        WaitForSingleObject(writer, PATIENCE_MILLISECONDS);
    }
    lock_release(&lock);
}
