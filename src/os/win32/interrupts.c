#include "os/interrupts.h"

#include "os/win32/windows_api.h"

static HANDLE interrupt;

// On a thread of the system's. When the console is closed, the program ends as this returns, or
// after five seconds.
static BOOL WINAPI hear(DWORD event) {
    SetEvent(interrupt);
    if (event >= CTRL_CLOSE_EVENT) {
        Sleep(INFINITE);
    }
    return true;
}

void interrupts_hold(void) {
    interrupt = interrupt ? interrupt : CreateEventW(NULL, false, false, NULL);
    SetConsoleCtrlHandler(hear, true);
}

void interrupts_release(void) {
    SetConsoleCtrlHandler(hear, false);
}

bool interrupts_await(double seconds) {
    return WaitForSingleObject(interrupt, windows_milliseconds(seconds)) == WAIT_OBJECT_0;
}
