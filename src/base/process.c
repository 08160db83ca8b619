#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

static void close_if_open(int descriptor) {
    if (descriptor >= 0) {
        close(descriptor);
    }
}

// The child's `piped` is its input or its output, whose numbers are those of a pipe's two ends.
static bool start(Process *process, const char *const *arguments, int piped, bool is_quiet,
                  Reason *reason) {
    int ends[2];
    int complaints[2] = {-1, -1}; // once that pipe is full, the rest are lost
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return refuse(reason, "cannot start %s: %s", arguments[0], strerror(errno));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[piped], piped);
    if (is_quiet && pipe2(complaints, O_CLOEXEC | O_NONBLOCK) == 0) {
        posix_spawn_file_actions_adddup2(&actions, complaints[1], STDERR_FILENO);
    }
    // Or a child that outlives us would keep our ports.
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    // In a group of its own, Ctrl+C does not reach the child, and it finishes what we gave it.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    int error =
        posix_spawnp(&id, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[piped]);
    close_if_open(complaints[1]);
    if (error) {
        close(ends[!piped]);
        close_if_open(complaints[0]);
        return refuse(reason, "cannot start %s: %s", arguments[0], strerror(error));
    }
    bool is_fed = piped == STDIN_FILENO;
    *process = (Process){id, is_fed ? memory_checked(fdopen(ends[1], "wb")) : NULL,
                         is_fed ? -1 : ends[0], complaints[0]};
    return true;
}

bool process_start(Process *process, const char *const *arguments, Reason *reason) {
    return start(process, arguments, STDIN_FILENO, false, reason);
}

bool process_start_quietly(Process *process, const char *const *arguments, Reason *reason) {
    return start(process, arguments, STDIN_FILENO, true, reason);
}

bool process_start_for_reading(Process *process, const char *const *arguments, Reason *reason) {
    return start(process, arguments, STDOUT_FILENO, true, reason);
}

int process_read(const Process *process, void *bytes, size_t most, double seconds) {
    if (poll(&(struct pollfd){.fd = process->output, .events = POLLIN}, 1, (int)(seconds * 1000)) <=
        0) {
        return 0;
    }
    ssize_t count = read(process->output, bytes, most);
    return count > 0 ? (int)count : -1;
}

bool process_is_running(const Process *process) {
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)process->id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ended.si_pid == 0;
}

void process_kill(const Process *process) {
    kill(process->id, SIGKILL);
}

Reason process_complaint(const Process *process) {
    char text[PIPE_BUF + 1] = {0};
    Reason reason = {0};
    if (read(process->complaints, text, PIPE_BUF) > 0) {
        text[strcspn(text, "\n")] = '\0';
        const char *cause = text;
        for (const char *next = NULL;
             (next = strstr(cause, ": ")) || (next = strstr(cause, "] "));) {
            cause = next + 2;
        }
        refuse(&reason, "%s", cause);
    }
    return reason;
}

void process_await(const Process *process, double seconds) {
    for (double end = clock_seconds() + seconds;
         process_is_running(process) && clock_seconds() < end;) {
        clock_sleep(0.01);
    }
}

void process_close_input(Process *process) {
    if (process->input) {
        fclose(process->input);
        process->input = NULL;
    }
}

bool process_finish(Process *process) {
    bool flushed = !process->input || fclose(process->input) == 0;
    close_if_open(process->output);
    int status = 0;
    bool ended = waitpid(process->id, &status, 0) == process->id;
    close_if_open(process->complaints);
    return flushed && ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
