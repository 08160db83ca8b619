#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

static bool start(Process *process, const char *const *arguments, bool is_quiet, Reason *reason) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return refuse(reason, "cannot start %s: %s", arguments[0], strerror(errno));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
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
    close(ends[0]);
    if (error) {
        close(ends[1]);
        return refuse(reason, "cannot start %s: %s", arguments[0], strerror(error));
    }
    *process = (Process){.id = id, .input = memory_checked(fdopen(ends[1], "wb"))};
    return true;
}

bool process_start(Process *process, const char *const *arguments, Reason *reason) {
    return start(process, arguments, false, reason);
}

bool process_start_quietly(Process *process, const char *const *arguments, Reason *reason) {
    return start(process, arguments, true, reason);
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
    bool flushed = fclose(process->input) == 0;
    int status = 0;
    bool ended = waitpid(process->id, &status, 0) == process->id;
    return flushed && ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
