#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_PIPE_BYTES = 1 << 20, STATUS_OF_SIGNAL = 128 };

// One side of the pipes; -1 where there is none.
typedef struct {
    int input;
    int output;
    int complaints;
} Ends;

struct Process {
    pid_t id;
    Ends ends;
};

static void close_if_open(int descriptor) {
    if (descriptor >= 0) {
        close(descriptor);
    }
}

static bool open_pipe(int *reading, int *writing, int flags) {
    int ends[2] = {-1, -1};
    bool ok = pipe2(ends, O_CLOEXEC | flags) == 0;
    *reading = ends[0];
    *writing = ends[1];
    return ok;
}

static bool open_pipes(Process *process, ProcessKind kind, Ends *childs) {
    Ends *ours = &process->ends;
    bool is_written = kind == PROCESS_STREAMED || kind == PROCESS_ASKED;
    bool is_read = kind == PROCESS_READ || kind == PROCESS_ASKED;
    if (is_written) {
        if (!open_pipe(&childs->input, &ours->input, 0)) {
            return false;
        }
        fcntl(ours->input, F_SETFL, O_NONBLOCK);
        fcntl(ours->input, F_SETPIPE_SZ, STREAM_PIPE_BYTES);
    }
    // Once the pipe of complaints is full, the rest are lost.
    return (!is_read || open_pipe(&ours->output, &childs->output, 0)) &&
           (kind == PROCESS_IN_PLACE ||
            open_pipe(&ours->complaints, &childs->complaints, O_NONBLOCK));
}

// Gives an errno.
static int spawn(pid_t *id, ProcessKind kind, const char *program, const char *const *arguments,
                 Ends childs) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    const int standard[] = {childs.input, childs.output, childs.complaints};
    for (int i = STDIN_FILENO; i <= STDERR_FILENO; i++) {
        if (standard[i] >= 0) {
            posix_spawn_file_actions_adddup2(&actions, standard[i], i);
        }
    }
    if (kind == PROCESS_IN_PLACE) {
        sigset_t none; // we may be holding interrupts, but it must not
        sigemptyset(&none);
        posix_spawnattr_setsigmask(&attributes, &none);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    } else {
        // Or a child that outlives us would keep our ports.
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    }
    int error = posix_spawnp(id, program, &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static void close_ends(Ends ends) {
    close_if_open(ends.input);
    close_if_open(ends.output);
    close_if_open(ends.complaints);
}

static Process *start(ProcessKind kind, const char *program, const char *const *arguments) {
    Process *process = malloc(sizeof *process);
    if (!process) {
        return NULL;
    }
    Ends childs = {-1, -1, -1};
    *process = (Process){.ends = childs};
    int error = open_pipes(process, kind, &childs)
                    ? spawn(&process->id, kind, program, arguments, childs)
                    : errno;
    close_ends(childs);
    if (error) {
        close_ends(process->ends);
        free(process);
        errno = error;
        return NULL;
    }
    return process;
}

Process *process_start(ProcessKind kind, const char *const *arguments) {
    return start(kind, arguments[0], arguments);
}

Process *process_start_self(ProcessKind kind, const char *const *arguments) {
    return start(kind, "/proc/self/exe", arguments);
}

void process_close_input(Process *process) {
    close_if_open(process->ends.input);
    process->ends.input = -1;
}

static bool await_pipe(int descriptor, short event, double seconds) {
    return poll(&(struct pollfd){descriptor, event, 0}, 1, (int)(seconds * 1000)) > 0;
}

int process_offer(const Process *process, const void *bytes, size_t most, double seconds) {
    await_pipe(process->ends.input, POLLOUT, seconds);
    ssize_t count = write(process->ends.input, bytes, most);
    return count < 0 && errno == EAGAIN ? 0 : (int)count;
}

int process_read(const Process *process, void *bytes, size_t most, double seconds) {
    if (!await_pipe(process->ends.output, POLLIN, seconds)) {
        return 0;
    }
    ssize_t count = read(process->ends.output, bytes, most);
    return count > 0 ? (int)count : -1;
}

void process_read_complaints(const Process *process, char *text, size_t size) {
    ssize_t count = read(process->ends.complaints, text, size - 1);
    text[count > 0 ? count : 0] = '\0';
}

// See proc(5).
static void read_about(const Process *process, const char *name, char *text, size_t size) {
    snprintf(text, size, "/proc/%d/%s", process->id, name);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    ssize_t count = file >= 0 ? read(file, text, size - 1) : 0;
    text[count > 0 ? count : 0] = '\0';
    close_if_open(file);
}

ProcessActivity process_activity(const Process *process) {
    enum { STATE_FIELD = 3, USER_TICKS_FIELD = 14, SYSTEM_TICKS_FIELD = 15 };
    char text[4096];
    read_about(process, "status", text, sizeof text);
    ProcessActivity activity = {.is_held_by_user = text[0] && !strstr(text, "TracerPid:\t0\n")};
    read_about(process, "stat", text, sizeof text);
    const char *space = strrchr(text, ')'); // the name before it may hold anything
    for (int field = STATE_FIELD; space && (space = strchr(space + 1, ' ')); field++) {
        if (field == STATE_FIELD) {
            activity.state = space[1] == 'R'   ? ACTIVITY_RUNNING
                             : space[1] == 'D' ? ACTIVITY_ON_DISK
                             : space[1] == 'T' ? ACTIVITY_SUSPENDED
                                               : ACTIVITY_WAITING;
        } else if (field == USER_TICKS_FIELD || field == SYSTEM_TICKS_FIELD) {
            activity.work += strtod(space, NULL) / (double)sysconf(_SC_CLK_TCK);
        }
    }
    return activity;
}

bool process_is_running(const Process *process) {
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)process->id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ended.si_pid == 0;
}

void process_ask_to_end(const Process *process) {
    kill(process->id, SIGTERM);
}

void process_kill(const Process *process) {
    kill(process->id, SIGKILL);
}

ProcessEnding process_finish(Process *process) {
    process_close_input(process);
    close_if_open(process->ends.output);
    int status = 0;
    bool has_ended = waitpid(process->id, &status, 0) == process->id;
    close_if_open(process->ends.complaints);
    free(process);
    if (WIFSIGNALED(status)) {
        int signal = WTERMSIG(status);
        return (ProcessEnding){STATUS_OF_SIGNAL + signal, strsignal(signal), signal == SIGKILL};
    }
    return (ProcessEnding){.status = has_ended ? WEXITSTATUS(status) : EXIT_FAILURE};
}
