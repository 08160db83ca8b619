#include "live/watchdog.h"

// In seconds without a frame. A swap may wait on a display that is asleep, and leaving on an
// encoder.
static const double PATIENCE[] = {
    [PHASE_STARTING] = 20,  [PHASE_FIRST_FRAME] = 20, [PHASE_PLAYING] = 1.5,
    [PHASE_PRESENTING] = 5, [PHASE_LEAVING] = 30,     [PHASE_CLOSING] = 30};
static const double DISK_PATIENCE = 5, SOFTWARE_PATIENCE = 20, COMPILING_PATIENCE = 300;
static const double PROBATION_PATIENCE = 10, STOP_PATIENCE = 5;
// A show that wants a processor, and has less than this share of one, is starved.
static const double LEAST_SHARE = 0.1;
enum { POLLS_BEFORE_LOOKING = 4 };

static bool is_mostly(const Stall *stall, int polls) {
    return 2 * polls > stall->polls - POLLS_BEFORE_LOOKING;
}

// Drivers put off compiling until a first draw. Most do it on the thread that draws; for the others
// the limit is in processor time too, so that a busy machine does not turn it into a hang.
static double patience_with_first_frame(const Stall *stall, const SharedState *shared) {
    double limit = shared->is_on_probation ? PROBATION_PATIENCE : PATIENCE[PHASE_FIRST_FRAME];
    bool is_compiling = is_mostly(stall, stall->running_polls) && !shared->trace.awaits_gpu;
    bool is_starved =
        is_mostly(stall, stall->busy_polls) && stall->work - stall->first_work < limit;
    return is_compiling || is_starved ? COMPILING_PATIENCE : limit;
}

static double patience_with(const Stall *stall, ProcessActivity activity,
                            const SharedState *shared) {
    bool is_busy = is_mostly(stall, stall->busy_polls);
    if (activity.state == ACTIVITY_SUSPENDED) {
        return PATIENCE[PHASE_PLAYING];
    }
    if (stall->phase == PHASE_FIRST_FRAME) {
        return patience_with_first_frame(stall, shared);
    }
    if (is_busy && stall->phase == PHASE_STARTING) {
        return COMPILING_PATIENCE;
    }
    if (is_busy && shared->is_software) {
        return SOFTWARE_PATIENCE;
    }
    return activity.state == ACTIVITY_ON_DISK && stall->phase == PHASE_PLAYING
               ? DISK_PATIENCE
               : PATIENCE[stall->phase];
}

static void count(Stall *stall, ProcessActivity activity) {
    if (stall->polls == POLLS_BEFORE_LOOKING + 1) {
        stall->first_work = stall->work = activity.work;
    }
    stall->busy_polls += activity.state == ACTIVITY_RUNNING || activity.work > stall->work;
    stall->running_polls += activity.state == ACTIVITY_RUNNING;
    stall->disk_polls += activity.state == ACTIVITY_ON_DISK;
    stall->suspended_polls += activity.state == ACTIVITY_SUSPENDED;
    stall->work = activity.work;
}

static bool is_held_up(const Stall *stall) {
    double share = (stall->work - stall->first_work) / (stall->polls * WATCHDOG_POLL_SECONDS);
    return is_mostly(stall, stall->disk_polls + (share < LEAST_SHARE ? stall->running_polls : 0));
}

Hang watchdog_find_hang(Watchdog *watchdog, const SharedState *shared) {
    Stall *stall = &watchdog->stall;
    Stall now = {shared->frames, .phase = shared->phase};
    now.progress = now.phase == PHASE_FIRST_FRAME ? shared->trace.progress : 0;
    if (now.frames != stall->frames || now.phase != stall->phase ||
        now.progress != stall->progress) {
        *stall = now;
    }
    if (++stall->polls <= POLLS_BEFORE_LOOKING) {
        return HANG_NONE;
    }
    ProcessActivity activity = watchdog->look(watchdog->process);
    if (activity.is_held_by_user) {
        *stall = now;
        return HANG_NONE;
    }
    count(stall, activity);
    if (stall->polls * WATCHDOG_POLL_SECONDS <= patience_with(stall, activity, shared)) {
        return HANG_NONE;
    }
    if (activity.state == ACTIVITY_SUSPENDED || is_mostly(stall, stall->suspended_polls)) {
        return HANG_SUSPENDED;
    }
    if (is_held_up(stall)) {
        return HANG_HELD_UP;
    }
    return is_mostly(stall, stall->busy_polls) ? HANG_BUSY : HANG_WAITING;
}

bool watchdog_is_stop_overdue(Watchdog *watchdog, const SharedState *shared) {
    watchdog->deaf_polls += shared->phase != PHASE_LEAVING;
    return watchdog->deaf_polls * WATCHDOG_POLL_SECONDS > STOP_PATIENCE;
}
