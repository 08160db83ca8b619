#include "os/program.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

int program_id(void) {
    return getpid();
}

void program_attach_to_parent(const char *name) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, name);
}

void program_survive_failed_writes(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void program_limit_memory(size_t bytes) {
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "re");
    if (file) {
        status[fread(status, 1, sizeof status - 1, file)] = '\0';
        fclose(file);
    }
    const char *line = strstr(status, "VmData:");
    rlim_t most = bytes + (line ? 1024 * strtoull(line + strlen("VmData:"), NULL, 10) : 0);
    setrlimit(RLIMIT_DATA, &(struct rlimit){most, most}); // it fails only if the limit is lower
}

void program_return_free_memory(void) {
    malloc_trim(0);
}

// SDL has asked the desktop, along with its screen saver.
void program_stay_awake(void) {
}
