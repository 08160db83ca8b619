// Linked into every program, as nothing calls it.
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <winsock2.h>

#include "os/win32/windows_api.h"

#include <mmsystem.h>

// On a laptop with two GPUs, NVIDIA's and AMD's drivers look for these, and give us the strong one.
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;

static UINT consoles_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(consoles_code_page);
}

static void prepare_console(void) {
    consoles_code_page = GetConsoleOutputCP();
    if (consoles_code_page != CP_UTF8 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
    DWORD mode = 0;
    HANDLE log = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(log, &mode)) {
        SetConsoleMode(log, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

// The C library would end with status 3, which a supervisor cannot tell from a refusal.
static void crash(int signal) {
    (void)signal;
    // NOLINTNEXTLINE(bugprone-signal-handler): abort calls this as any other function
    TerminateProcess(GetCurrentProcess(), STATUS_FATAL_APP_EXIT);
}

__attribute__((constructor)) static void start_up(void) {
    // A dialog would keep a crashed show on the wall until somebody clicked.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    signal(SIGABRT, crash);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0); // it is not by itself, if it is a file or a pipe
    prepare_console();
    timeBeginPeriod(1); // or every wait would last a multiple of 16 ms
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}
