#include "live/supervisor.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "cli/commands.h"
#include "live/watchdog.h"

enum { KILLS_BEFORE_BLAME = 4, MOST_QUICK_CRASHES = 10, STATUS_OF_SIGNAL = 128 };
static const double QUICK_SECONDS = 10;
// Between lives that fail to start, so that a display server has time to come back.
static const double PAUSE_SECONDS = 1;

typedef struct {
    int wait_status;
    bool was_hung;
    bool was_asked_to_stop;
} Ending;

static sigset_t watched_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGCHLD);
    return signals;
}

// True if the user has asked us to stop meanwhile.
static bool nap(void) {
    sigset_t signals = watched_signals();
    int signal = sigtimedwait(&signals, NULL,
                              &(struct timespec){.tv_nsec = (long)(WATCHDOG_POLL_SECONDS * 1e9)});
    return signal == SIGTERM || signal == SIGINT;
}

static Ending watch(pid_t child, const SharedState *shared) {
    Ending ending = {0};
    Watchdog watchdog = {.process = child};
    while (waitpid(child, &ending.wait_status, WNOHANG) == 0) {
        if (nap()) {
            ending.was_asked_to_stop = true;
            kill(child, SIGTERM);
        }
        if (!ending.was_hung && watchdog_finds_hang(&watchdog, shared)) {
            ending.was_hung = true;
            kill(child, SIGKILL);
        }
    }
    return ending;
}

static int status_of(Ending ending) {
    if (ending.was_hung) {
        return EXIT_FAILED;
    }
    return WIFEXITED(ending.wait_status) ? WEXITSTATUS(ending.wait_status)
                                         : STATUS_OF_SIGNAL + WTERMSIG(ending.wait_status);
}

// A first life that refuses to start has said why, and another would only say it again.
static bool is_final(Ending ending, const SharedState *shared) {
    bool has_refused =
        WIFEXITED(ending.wait_status) && shared->restarts == 0 && shared->frames == 0;
    return ending.was_asked_to_stop || has_refused || shared->phase == PHASE_LEAVING;
}

static void report(Ending ending, const char *outcome) {
    if (ending.was_hung) {
        log_line("the show hung; %s", outcome);
    } else if (WIFSIGNALED(ending.wait_status)) {
        log_line("the show crashed (%s); %s", strsignal(WTERMSIG(ending.wait_status)), outcome);
    } else {
        log_line("the show ended with status %d; %s", WEXITSTATUS(ending.wait_status), outcome);
    }
}

// False if there is to be no next life.
static bool prepare_next_life(SharedState *shared, Ending ending, double lived) {
    shared->quick_crashes = lived < QUICK_SECONDS ? shared->quick_crashes + 1 : 0;
    if (shared->quick_crashes == MOST_QUICK_CRASHES) {
        report(ending, "it keeps failing, so myxo gives up; 'myxo doctor' may say why");
        return false;
    }
    log_never_wait();
    report(ending, "bringing it back");
    // A kill comes from a person, unless it keeps coming: then a scene is eating the memory.
    bool was_killed = !ending.was_hung && status_of(ending) == STATUS_OF_SIGNAL + SIGKILL;
    bool has_crashed = WIFSIGNALED(ending.wait_status) &&
                       (!was_killed || shared->quick_crashes >= KILLS_BEFORE_BLAME);
    shared->blames_scenes = has_crashed || shared->may_have_hung_gpu;
    shared->may_have_hung_gpu = false;
    bool has_refused = WIFEXITED(ending.wait_status) && shared->phase == PHASE_STARTING;
    for (double end = clock_seconds() + PAUSE_SECONDS; has_refused && clock_seconds() < end;) {
        if (nap()) {
            return false;
        }
    }
    shared->restarts++;
    shared->phase = PHASE_STARTING;
    return true;
}

bool supervise(SharedState *shared, int *status) {
    sigset_t signals = watched_signals();
    sigset_t usual;
    signal(SIGCHLD, SIG_DFL); // if it came to us ignored, no status could be had
    sigprocmask(SIG_BLOCK, &signals, &usual);
    for (;;) {
        double born = clock_seconds();
        pid_t child = fork();
        if (child < 0) {
            log_line("nothing will bring the show back after a crash: %s", strerror(errno));
        } else if (child == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            prctl(PR_SET_NAME, "myxo-show");
        }
        if (child <= 0) {
            sigprocmask(SIG_SETMASK, &usual, NULL);
            return false;
        }
        Ending ending = watch(child, shared);
        *status = status_of(ending);
        if (is_final(ending, shared) ||
            !prepare_next_life(shared, ending, clock_seconds() - born)) {
            return true;
        }
    }
}
