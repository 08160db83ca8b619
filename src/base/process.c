#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

bool process_start(Process *process, const char *const *arguments, Reason *reason) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return refuse(reason, "cannot start %s: %s", arguments[0], strerror(errno));
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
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

bool process_finish(Process *process) {
    bool flushed = fclose(process->input) == 0;
    int status = 0;
    bool ended = waitpid(process->id, &status, 0) == process->id;
    return flushed && ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
