#include "os/interrupts.h"

#include <math.h>
#include <signal.h>
#include <stddef.h>

static sigset_t held_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGCHLD);
    return signals;
}

void interrupts_hold(void) {
    sigset_t signals = held_signals();
    signal(SIGCHLD, SIG_DFL); // if it came to us ignored, no child's status could be had
    sigprocmask(SIG_BLOCK, &signals, NULL);
}

void interrupts_release(void) {
    sigset_t signals = held_signals();
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
}

bool interrupts_await(double seconds) {
    sigset_t signals = held_signals();
    struct timespec span = {(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
    int signal = sigtimedwait(&signals, NULL, &span);
    return signal == SIGTERM || signal == SIGINT;
}
