#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/win32/children.h"
#include "os/win32/command_line.h"

enum { STREAM_PIPE_BYTES = 1 << 20, COMPLAINT_PIPE_BYTES = 1 << 16 };
enum { INPUT_END, OUTPUT_END, COMPLAINTS_END, END_COUNT };

// Writing to it never waits: what does not fit is left.
static bool open_lossy_pipe(HANDLE *reading, HANDLE *writing, DWORD size) {
    return CreatePipe(reading, writing, NULL, size) &&
           SetNamedPipeHandleState(*writing, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
}

// Only a pipe with a name can be read with a time limit.
static bool open_timed_pipe(HANDLE *reading, HANDLE *writing) {
    static atomic_uint count;
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\myxo-%lu-%u", GetCurrentProcessId(), count++);
    *reading = CreateNamedPipeA(
        name, PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_REJECT_REMOTE_CLIENTS, 1, 0, COMPLAINT_PIPE_BYTES, 0, NULL);
    *writing = *reading == INVALID_HANDLE_VALUE
                   ? INVALID_HANDLE_VALUE
                   : CreateFileA(name, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, NULL, OPEN_EXISTING,
                                 0, NULL);
    return *writing != INVALID_HANDLE_VALUE;
}

static bool open_pipes(Process *process, ProcessKind kind, HANDLE childs[END_COUNT]) {
    bool is_written = kind == PROCESS_STREAMED || kind == PROCESS_ASKED;
    bool is_read = kind == PROCESS_READ || kind == PROCESS_ASKED;
    return (!is_written ||
            open_lossy_pipe(&childs[INPUT_END], &process->input, STREAM_PIPE_BYTES)) &&
           (!is_read || open_timed_pipe(&process->output, &childs[OUTPUT_END])) &&
           (kind == PROCESS_IN_PLACE ||
            open_lossy_pipe(&process->complaints, &childs[COMPLAINTS_END], COMPLAINT_PIPE_BYTES));
}

// Where it has no pipe, it gets a copy of our own stream, if we have one. Gives their number.
static size_t list_inherited(HANDLE childs[END_COUNT], HANDLE inherited[END_COUNT]) {
    static const DWORD OWN[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    size_t count = 0;
    for (int i = 0; i < END_COUNT; i++) {
        HANDLE own = GetStdHandle(OWN[i]);
        if (!childs[i] && own != INVALID_HANDLE_VALUE) {
            DuplicateHandle(GetCurrentProcess(), own, GetCurrentProcess(), &childs[i], 0, false,
                            DUPLICATE_SAME_ACCESS);
        }
        if (SetHandleInformation(childs[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT)) {
            inherited[count++] = childs[i];
        }
    }
    return count;
}

static DWORD priority_class(void) {
    int own = GetThreadPriority(GetCurrentThread());
    return own == THREAD_PRIORITY_IDLE    ? IDLE_PRIORITY_CLASS
           : own < THREAD_PRIORITY_NORMAL ? BELOW_NORMAL_PRIORITY_CLASS
                                          : 0;
}

// It inherits only its three streams. Another child's pipe would never come to an end.
static bool spawn(Process *process, ProcessKind kind, const char *program, char *line,
                  HANDLE childs[END_COUNT]) {
    HANDLE inherited[END_COUNT];
    size_t count = list_inherited(childs, inherited);
    void *room[16];
    STARTUPINFOEXA start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = childs[INPUT_END],
                             .hStdOutput = childs[OUTPUT_END],
                             .hStdError = childs[COMPLAINTS_END]},
                            (LPPROC_THREAD_ATTRIBUTE_LIST)room};
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &(SIZE_T){sizeof room});
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              inherited, count * sizeof *inherited, NULL, NULL);
    DWORD flags = EXTENDED_STARTUPINFO_PRESENT | priority_class() |
                  (kind == PROCESS_IN_PLACE ? 0 : DETACHED_PROCESS);
    bool ok = windows_check(CreateProcessA(program, line, NULL, NULL, count > 0, flags, NULL, NULL,
                                           &start.StartupInfo, &process->ids));
    DeleteProcThreadAttributeList(start.lpAttributeList);
    return ok;
}

// Without `program`, the system looks for the first argument.
static Process *start(ProcessKind kind, const char *program, const char *const *arguments) {
    Process *process = calloc(1, sizeof *process);
    char *line = command_line_of(arguments);
    HANDLE childs[END_COUNT] = {0};
    bool ok = process && line && windows_check(open_pipes(process, kind, childs)) &&
              spawn(process, kind, program, line, childs);
    for (int i = 0; i < END_COUNT; i++) {
        CloseHandle(childs[i]);
    }
    free(line);
    if (ok) {
        process->end_request = end_request_of(process->ids.dwProcessId);
    } else if (process) {
        process_finish(process);
    }
    return ok ? process : NULL;
}

Process *process_start(ProcessKind kind, const char *const *arguments) {
    return start(kind, NULL, arguments);
}

// Windows lets nobody replace the file of a program that is running.
Process *process_start_self(ProcessKind kind, const char *const *arguments) {
    char program[4096];
    GetModuleFileNameA(NULL, program, sizeof program);
    return start(kind, program, arguments);
}
