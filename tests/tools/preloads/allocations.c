// Preloaded, it names each allocation that the main thread makes between one SIGUSR2 and the next,
// unless the GL driver or SDL made it.
#include <dlfcn.h>
#include <execinfo.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

enum { MOST_FRAMES = 12 };

static volatile sig_atomic_t is_counting;
static _Thread_local bool is_main __attribute__((tls_model("initial-exec")));

static void toggle(int signal) {
    (void)signal;
    is_counting = !is_counting;
}

__attribute__((constructor)) static void prepare(void) {
    void *frame = NULL;
    backtrace(&frame, 1); // the first call loads a library
    sigaction(SIGUSR2, &(struct sigaction){.sa_handler = toggle, .sa_flags = SA_RESTART}, NULL);
    is_main = true;
}

static bool is_ours(void *const *frames, int count) {
    for (int i = 0; i < count; i++) {
        Dl_info info;
        const char *file = dladdr(frames[i], &info) ? info.dli_fname : "";
        if (!strstr(file, "/liballocations.") && !strstr(file, "/libc.so") &&
            !strstr(file, "/libjansson.")) {
            return file[0] && !strstr(file, ".so");
        }
    }
    return true;
}

static void note(void) {
    if (!is_counting || !is_main) {
        return;
    }
    is_main = false; // looking may allocate
    void *frames[MOST_FRAMES];
    int count = backtrace(frames, MOST_FRAMES);
    if (is_ours(frames, count)) {
        fputs("allocated:\n", stderr);
        backtrace_symbols_fd(frames, count, STDERR_FILENO);
    }
    is_main = true;
}

void *malloc(size_t size) {
    note();
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    note();
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    note();
    return __libc_realloc(memory, size);
}
