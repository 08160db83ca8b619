#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

// The child's `piped` is its input or its output, whose numbers are those of a pipe's two ends.
static bool start(Process *process, const char *const *arguments, int piped, bool is_quiet,
                  Reason *reason) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return refuse(reason, "cannot start %s: %s", arguments[0], strerror(errno));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[piped], piped);
    if (is_quiet) {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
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
    if (error) {
        close(ends[!piped]);
        return refuse(reason, "cannot start %s: %s", arguments[0], strerror(error));
    }
    *process = piped == STDIN_FILENO ? (Process){id, .input = memory_checked(fdopen(ends[1], "wb"))}
                                     : (Process){id, .output = ends[0]};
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

bool process_finish(Process *process) {
    bool flushed = (process->input ? fclose(process->input) : close(process->output)) == 0;
    int status = 0;
    bool ended = waitpid(process->id, &status, 0) == process->id;
    return flushed && ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
