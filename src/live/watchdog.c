#include "live/watchdog.h"

// In seconds without a frame. A swap may wait on a display that is asleep, and leaving on an
// encoder.
static const double PATIENCE[] = {
    [PHASE_STARTING] = 20, [PHASE_PLAYING] = 1.5, [PHASE_PRESENTING] = 5, [PHASE_LEAVING] = 30};
static const double DISK_PATIENCE = 5, SOFTWARE_PATIENCE = 20, COMPILING_PATIENCE = 300;
enum { POLLS_BEFORE_LOOKING = 4 };

static double patience_with(const Watchdog *watchdog, ProcessActivity activity, bool is_software) {
    bool is_busy = 2 * watchdog->busy_polls > watchdog->still_polls - POLLS_BEFORE_LOOKING;
    if (activity.state == ACTIVITY_SUSPENDED) {
        return PATIENCE[PHASE_PLAYING];
    }
    if (is_busy && watchdog->phase == PHASE_STARTING) {
        return COMPILING_PATIENCE;
    }
    if (is_busy && is_software) {
        return SOFTWARE_PATIENCE;
    }
    return activity.state == ACTIVITY_ON_DISK && watchdog->phase == PHASE_PLAYING
               ? DISK_PATIENCE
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
    ProcessActivity activity = process_activity(watchdog->process);
    if (activity.is_debugged) {
        *watchdog = now;
        return false;
    }
    watchdog->busy_polls += activity.state == ACTIVITY_RUNNING || activity.work > watchdog->work;
    watchdog->work = activity.work;
    return watchdog->still_polls * WATCHDOG_POLL_SECONDS >
           patience_with(watchdog, activity, shared->is_software);
}
