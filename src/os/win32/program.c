#include "os/program.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/win32/children.h"

#include <psapi.h>
#include <winternl.h>

int program_id(void) {
    return (int)GetCurrentProcessId();
}

HANDLE end_request_of(DWORD process_id) {
    char name[32];
    snprintf(name, sizeof name, "myxo-end-%lu", process_id);
    return CreateEventA(NULL, true, false, name);
}

// Not a job object, which would also end a browser that the show has opened.
static DWORD WINAPI obey_parent(void *parent) {
    HANDLE news[] = {parent, end_request_of(GetCurrentProcessId())};
    if (WaitForMultipleObjects(2, news, false, INFINITE) == WAIT_OBJECT_0 + 1) {
        raise(SIGTERM);
        WaitForSingleObject(parent, INFINITE);
    }
    return TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

// A closed console tells its processes one by one, the newest first, and ends each as this returns.
static BOOL WINAPI hear_console(DWORD event) {
    if (event >= CTRL_CLOSE_EVENT) {
        SetEvent(end_request_of(GetCurrentProcessId()));
        Sleep(INFINITE);
    }
    return event == CTRL_BREAK_EVENT;
}

// A process has no other name than its file's.
void program_attach_to_parent(const char *name) {
    (void)name;
    PROCESS_BASIC_INFORMATION facts = {0};
    NtQueryInformationProcess(GetCurrentProcess(), ProcessBasicInformation, &facts, sizeof facts,
                              NULL);
    HANDLE parent = OpenProcess(SYNCHRONIZE, false, (DWORD)facts.InheritedFromUniqueProcessId);
    if (parent) {
        CloseHandle(CreateThread(NULL, 0, obey_parent, parent, 0, NULL));
        SetConsoleCtrlHandler(hear_console, true);
    }
}

// Such writes only fail here.
void program_survive_failed_writes(void) {
}

void program_limit_memory(size_t bytes) {
    PROCESS_MEMORY_COUNTERS used = {.cb = sizeof used};
    GetProcessMemoryInfo(GetCurrentProcess(), &used, sizeof used);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limit = {.BasicLimitInformation.LimitFlags =
                                                      JOB_OBJECT_LIMIT_PROCESS_MEMORY,
                                                  .ProcessMemoryLimit = used.PagefileUsage + bytes};
    HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limit, sizeof limit);
    AssignProcessToJobObject(job, GetCurrentProcess());
    CloseHandle(job);
}

void program_return_free_memory(void) {
    _heapmin();
}

// Windows 11 slows a program whose windows are not in front, and coarsens its timers.
static void refuse_throttling(void) {
    enum { SPEED = 1, TIMER_RESOLUTION = 4 };
    const ULONG masks[] = {SPEED, SPEED | TIMER_RESOLUTION}; // Windows 10 refuses the second
    for (int i = 0; i < 2; i++) {
        struct {
            ULONG version, controlled, throttled;
        } state = {1, masks[i], 0};
        SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &state, sizeof state);
    }
}

void program_stay_awake(void) {
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
    refuse_throttling();
    // A click in the console would start a selection, which holds up every write to it.
    DWORD mode = 0;
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    if (GetConsoleMode(console, &mode)) {
        SetConsoleMode(console, (mode | ENABLE_EXTENDED_FLAGS) & ~(DWORD)ENABLE_QUICK_EDIT_MODE);
    }
}
