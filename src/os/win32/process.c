#include <errno.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/win32/children.h"

// A write that does not fit whole may be refused whole, so each is a small part of the pipe.
enum { MOST_BYTES_A_WRITE = 1 << 16 };
static const double POLL_SECONDS = 0.001;

// With the statuses that a shell gives to the same endings on Linux.
enum { KILLED = 137, ABORTED = 134, FAULTED = 139 };
static const struct {
    DWORD code;
    ProcessEnding ending;
} CRASHES[] = {
    {STATUS_CONTROL_C_EXIT, {KILLED, "Killed", true}},
    {STATUS_FATAL_APP_EXIT, {ABORTED, "Aborted", false}},
    {STATUS_ACCESS_VIOLATION, {FAULTED, "Access violation", false}},
    {STATUS_STACK_OVERFLOW, {FAULTED, "Stack overflow", false}},
    {STATUS_DLL_NOT_FOUND, {FAULTED, "A DLL is missing", false}},
};

void process_close_input(Process *process) {
    CloseHandle(process->input);
    process->input = NULL;
}

int process_offer(const Process *process, const void *bytes, size_t most, double seconds) {
    DWORD size = most < MOST_BYTES_A_WRITE ? (DWORD)most : MOST_BYTES_A_WRITE;
    for (double end = clock_seconds() + seconds;; clock_sleep(POLL_SECONDS)) {
        DWORD count = 0;
        if (!WriteFile(process->input, bytes, size, &count, NULL)) {
            errno = EPIPE;
            return -1;
        }
        if (count > 0 || clock_seconds() >= end) {
            return (int)count;
        }
    }
}

int process_read(const Process *process, void *bytes, size_t most, double seconds) {
    OVERLAPPED reading = {.hEvent = CreateEventW(NULL, true, false, NULL)};
    DWORD count = 0;
    bool has_begun =
        ReadFile(process->output, bytes, most < INT_MAX ? (DWORD)most : INT_MAX, NULL, &reading) ||
        GetLastError() == ERROR_IO_PENDING;
    if (has_begun &&
        WaitForSingleObject(reading.hEvent, windows_milliseconds(seconds)) == WAIT_TIMEOUT) {
        CancelIoEx(process->output, &reading);
    }
    bool is_open = has_begun && (GetOverlappedResult(process->output, &reading, &count, true) ||
                                 GetLastError() == ERROR_OPERATION_ABORTED);
    CloseHandle(reading.hEvent);
    return is_open ? (int)count : -1;
}

void process_read_complaints(const Process *process, char *text, size_t size) {
    DWORD waiting = 0;
    DWORD count = 0;
    if (PeekNamedPipe(process->complaints, NULL, 0, NULL, &waiting, NULL) && waiting > 0) {
        ReadFile(process->complaints, text, (DWORD)size - 1, &count, NULL);
    }
    text[count] = '\0';
}

bool process_is_running(const Process *process) {
    return WaitForSingleObject(process->ids.hProcess, 0) == WAIT_TIMEOUT;
}

void process_ask_to_end(const Process *process) {
    SetEvent(process->end_request);
}

void process_kill(const Process *process) {
    TerminateProcess(process->ids.hProcess, STATUS_CONTROL_C_EXIT);
}

// The Task Manager ends a process with 1, which is no different from a failure of its own.
static ProcessEnding ending_of(DWORD code) {
    for (size_t i = 0; i < sizeof CRASHES / sizeof *CRASHES; i++) {
        if (CRASHES[i].code == code) {
            return CRASHES[i].ending;
        }
    }
    bool is_exception = code >> 31 && code != (DWORD)-1; // PowerShell ends one with -1
    return is_exception ? (ProcessEnding){FAULTED, "Unhandled exception", false}
                        : (ProcessEnding){.status = (int)(code & 255)};
}

ProcessEnding process_finish(Process *process) {
    process_close_input(process);
    CloseHandle(process->output);
    DWORD code = EXIT_FAILURE;
    WaitForSingleObject(process->ids.hProcess, INFINITE);
    GetExitCodeProcess(process->ids.hProcess, &code);
    CloseHandle(process->complaints);
    CloseHandle(process->end_request);
    CloseHandle(process->ids.hThread);
    CloseHandle(process->ids.hProcess);
    free(process);
    return ending_of(code);
}
