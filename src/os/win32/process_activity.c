#include <stdlib.h>

#include "os/win32/children.h"

#include <winternl.h>

static const double TICKS_A_SECOND = 1e7;
// The kernel's numbers for a thread's state, and for why it waits.
enum { READY = 1, RUNNING = 2, STANDBY = 3, WAITING = 5, DEFERRED_READY = 7 };
enum { PAGING_IN = 2, SUSPENDED = 5, PAGING_IN_TOO = 9 };

// Only this list of every process tells a thread that wants a processor from one that waits.
static char *list_processes(void) {
    enum { SPARE_BYTES = 1 << 16 };
    ULONG size = 0;
    NtQuerySystemInformation(SystemProcessInformation, NULL, 0, &size);
    char *list = malloc(size += SPARE_BYTES);
    if (list && NtQuerySystemInformation(SystemProcessInformation, list, size, NULL) != 0) {
        free(list);
        return NULL;
    }
    return list;
}

static void read_thread(const Process *process, const SYSTEM_THREAD_INFORMATION *thread,
                        ProcessActivity *activity) {
    int state = (int)thread->ThreadState;
    int cause = state == WAITING ? (int)thread->WaitReason : -1;
    BOOL awaits_disk = false;
    GetThreadIOPendingFlag(process->ids.hThread, &awaits_disk);
    if (state == READY || state == RUNNING || state == STANDBY || state == DEFERRED_READY) {
        activity->state = ACTIVITY_RUNNING;
    } else if (cause == SUSPENDED) {
        activity->state = ACTIVITY_SUSPENDED;
    } else if (awaits_disk || cause == PAGING_IN || cause == PAGING_IN_TOO) {
        activity->state = ACTIVITY_ON_DISK;
    }
}

// Windows keeps the thread for as long as one of its windows is dragged, or has its menu open.
static bool is_held_by_user(const Process *process) {
    BOOL is_debugged = false;
    GUITHREADINFO windows = {.cbSize = sizeof windows};
    CheckRemoteDebuggerPresent(process->ids.hProcess, &is_debugged);
    GetGUIThreadInfo(process->ids.dwThreadId, &windows);
    // A show that hung during a click would keep the mouse for ever, so the button must be down.
    bool is_pressed = windows.hwndCapture && GetAsyncKeyState(VK_LBUTTON) < 0;
    return is_debugged || windows.flags & (GUI_INMOVESIZE | GUI_INMENUMODE) || is_pressed;
}

ProcessActivity process_activity(const Process *process) {
    ProcessActivity activity = {.is_held_by_user = is_held_by_user(process)};
    char *list = list_processes();
    for (const char *at = list; at;) {
        const SYSTEM_PROCESS_INFORMATION *each = (const void *)at;
        if ((uintptr_t)each->UniqueProcessId == process->ids.dwProcessId) {
            activity.work =
                (double)(each->KernelTime.QuadPart + each->UserTime.QuadPart) / TICKS_A_SECOND;
            const SYSTEM_THREAD_INFORMATION *threads = (const void *)(each + 1);
            for (ULONG i = 0; i < each->NumberOfThreads; i++) {
                if ((uintptr_t)threads[i].ClientId.UniqueThread == process->ids.dwThreadId) {
                    read_thread(process, &threads[i], &activity);
                }
            }
        }
        at = each->NextEntryOffset ? at + each->NextEntryOffset : NULL;
    }
    free(list);
    return activity;
}
