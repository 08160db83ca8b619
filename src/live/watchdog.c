#include "live/watchdog.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"

// In seconds without a frame. A swap may wait on a display that is asleep, and leaving on an
// encoder.
static const double PATIENCE[] = {
    [PHASE_STARTING] = 20, [PHASE_PLAYING] = 1.5, [PHASE_PRESENTING] = 5, [PHASE_LEAVING] = 30};
static const double DISK_PATIENCE = 5, SOFTWARE_PATIENCE = 20, COMPILING_PATIENCE = 300;
enum { POLLS_BEFORE_LOOKING = 4 };

// From the kernel; see proc(5).
typedef struct {
    char state;
    unsigned long cpu_ticks;
    bool is_debugged;
} Pulse;

static char *read_about(int process, const char *name) {
    char path[64];
    text_put(path, sizeof path, "/proc/%d/%s", process, name);
    Problems ignored = {0};
    FileText text = file_read(path, &ignored);
    problems_free(&ignored);
    return text.bytes ? text.bytes : text_copy("");
}

static Pulse pulse_of(int process) {
    enum { STATE_FIELD = 3, USER_TICKS_FIELD = 14 };
    char *stat = read_about(process, "stat");
    char *status = read_about(process, "status");
    Pulse pulse = {.is_debugged = status[0] && !strstr(status, "TracerPid:\t0\n")};
    const char *space = strrchr(stat, ')'); // the name before it may hold anything
    for (int field = STATE_FIELD; space && (space = strchr(space + 1, ' ')); field++) {
        if (field == STATE_FIELD) {
            pulse.state = space[1];
        } else if (field == USER_TICKS_FIELD) {
            pulse.cpu_ticks = strtoul(space, NULL, 10);
        }
    }
    free(stat);
    free(status);
    return pulse;
}

static double patience_with(const Watchdog *watchdog, Pulse pulse, bool is_software) {
    bool is_busy = 2 * watchdog->busy_polls > watchdog->still_polls - POLLS_BEFORE_LOOKING;
    if (pulse.state == 'T') { // stopped by a signal
        return PATIENCE[PHASE_PLAYING];
    }
    if (is_busy && watchdog->phase == PHASE_STARTING) {
        return COMPILING_PATIENCE;
    }
    if (is_busy && is_software) {
        return SOFTWARE_PATIENCE;
    }
    return pulse.state == 'D' && watchdog->phase == PHASE_PLAYING ? DISK_PATIENCE
                                                                  : PATIENCE[watchdog->phase];
}

bool watchdog_finds_hang(Watchdog *watchdog, const SharedState *shared) {
    Watchdog now = {watchdog->process, shared->frames, .phase = shared->phase};
    if (now.frames != watchdog->frames || now.phase != watchdog->phase) {
        *watchdog = now;
    }
    if (++watchdog->still_polls <= POLLS_BEFORE_LOOKING) {
        return false;
    }
    Pulse pulse = pulse_of(watchdog->process);
    if (pulse.is_debugged) {
        *watchdog = now;
        return false;
    }
    watchdog->busy_polls += pulse.state == 'R' || pulse.cpu_ticks > watchdog->cpu_ticks;
    watchdog->cpu_ticks = pulse.cpu_ticks;
    return watchdog->still_polls * WATCHDOG_POLL_SECONDS >
           patience_with(watchdog, pulse, shared->is_software);
}
