#include "live/supervisor.h"

#include <errno.h>
#include <string.h>

#include "base/exit_status.h"
#include "base/memory.h"
#include "live/verdict.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/interrupts.h"
#include "os/program.h"

enum { MOST_QUICK_CRASHES = 10 };
static const double QUICK_SECONDS = 10;
// Between runs that fail to start, so that a display server has time to come back.
static const double PAUSE_SECONDS = 1;

typedef struct {
    ProcessEnding process;
    Hang hang;
    bool was_asked_to_stop;
    bool was_forced_to_stop;
} Ending;

static Ending watch(Process *child, const SharedState *shared) {
    Ending ending = {0};
    Watchdog watchdog = {child, .look = process_activity};
    while (process_is_running(child)) {
        if (interrupts_await(WATCHDOG_POLL_SECONDS)) {
            ending.was_asked_to_stop = true;
            process_ask_to_end(child);
        }
        if (ending.hang == HANG_NONE && !ending.was_forced_to_stop) {
            ending.hang = watchdog_find_hang(&watchdog, shared);
            ending.was_forced_to_stop =
                (ending.was_asked_to_stop || shared->phase == PHASE_CLOSING) &&
                watchdog_is_stop_overdue(&watchdog, shared);
        }
        if (ending.hang != HANG_NONE || ending.was_forced_to_stop) {
            process_kill(child);
        }
    }
    ending.process = process_finish(child);
    return ending;
}

// A first run that refuses to start has said why, and another would only say it again.
static bool is_final(Ending ending, const SharedState *shared) {
    bool has_refused = !ending.process.crash && shared->restarts == 0 && shared->frames == 0;
    return ending.was_asked_to_stop || has_refused || shared->phase >= PHASE_LEAVING;
}

static void report(Ending ending, const char *outcome) {
    if (ending.hang != HANG_NONE) {
        log_line("the show hung; %s", outcome);
    } else if (ending.process.crash) {
        log_line("the show crashed (%s); %s", ending.process.crash, outcome);
    } else {
        log_line("the show ended with status %d; %s", ending.process.status, outcome);
    }
}

// False if there is to be no next run.
static bool prepare_next_run(SharedState *shared, Ending ending, double seconds) {
    shared->quick_crashes = seconds < QUICK_SECONDS ? shared->quick_crashes + 1 : 0;
    if (shared->quick_crashes == MOST_QUICK_CRASHES) {
        report(ending, "it keeps failing, so myxo gives up; 'myxo doctor' may say why");
        return false;
    }
    log_never_wait();
    report(ending, "bringing it back");
    verdict_pass(shared, ending.process, ending.hang);
    bool has_refused = !ending.process.crash && shared->phase == PHASE_STARTING;
    for (double end = clock_seconds() + PAUSE_SECONDS; has_refused && clock_seconds() < end;) {
        if (interrupts_await(WATCHDOG_POLL_SECONDS)) {
            return false;
        }
    }
    shared->restarts++;
    shared->phase = PHASE_STARTING;
    return true;
}

static Process *start_child(SharedState *shared, char **arguments) {
    unsigned next = 0;
    shared->line_count = 0;
    while (shared->line_count < LOG_RECENT_LINES &&
           log_recall(&next, &shared->lines[shared->line_count])) {
        shared->line_count++;
    }
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    const char **longer = memory_zeroed((size_t)count + 3, sizeof *longer);
    memcpy(longer + 2, arguments, (size_t)count * sizeof *longer);
    longer[0] = arguments[0];
    longer[1] = SUPERVISED_FLAG;
    longer[2] = shared->name.text;
    Process *child = process_start_self(PROCESS_IN_PLACE, longer);
    if (!child) {
        log_line("nothing will bring the show back after a crash: %s", error_text(errno));
    }
    free(longer);
    return child;
}

bool supervise(SharedState *shared, char **arguments, int *status) {
    interrupts_hold();
    shared->trace.exact_frames = 1;
    for (Process *child = NULL; (child = start_child(shared, arguments));) {
        double began_at = clock_seconds();
        Ending ending = watch(child, shared);
        *status = ending.hang != HANG_NONE ? EXIT_FAILED : ending.process.status;
        if (ending.was_forced_to_stop) {
            log_never_wait();
            log_line("the show was too busy to stop, so it was ended by force");
            *status = EXIT_OK;
        }
        if (is_final(ending, shared) ||
            !prepare_next_run(shared, ending, clock_seconds() - began_at)) {
            dmx_streams_darken(&shared->lit); // not between runs, as repeated crashes would flash
            return true;
        }
    }
    interrupts_release();
    return false;
}

// In this order: a supervisor that ended before the first step has taken the memory with it.
SharedState *supervisor_join(const char *name) {
    program_attach_to_parent("myxo-show");
    SharedState *shared = shared_memory_open(sizeof *shared, name);
    for (int i = 0; shared && i < shared->line_count; i++) {
        const LogLine *line = &shared->lines[i];
        log_remember(line->text, sizeof line->text, line->is_problem);
    }
    if (shared && shared->restarts > 0) {
        log_never_wait();
    }
    return shared;
}
