#include "app/governor.h"

#include "base/maths.h"
#include "show/record.h"

enum { LEAST_FRAMES = 3, LATE_SPELLS = 2, EASY_SPELLS = 4, MOST_STEPS_AT_ONCE = 3 };
// A rise that is taken back within this many spells was a mistake.
enum { TRIAL_SPELLS = 30, MOST_SETBACKS = 6 };
static const double LATE = 1.15, FULL = 0.8; // as shares of the budget

static void change(Governor *governor, int by) {
    bool was_mistake = governor->last_rose && governor->spells_since_change < TRIAL_SPELLS;
    if (by > 0 && was_mistake && governor->setbacks < MOST_SETBACKS) {
        governor->setbacks++;
    }
    governor->steps = (int)fmin(governor->steps + by, MOST_QUALITY_STEPS);
    governor->last_rose = by < 0;
    governor->late_spells = governor->easy_spells = governor->spells_since_change = 0;
}

// Frames that are late though there is little to do, as in a hidden window, are not our doing.
static void judge_spell(Governor *governor, FrameCost mean) {
    bool is_late = mean.seconds > LATE * mean.budget && mean.busy > FULL * mean.budget;
    bool is_easy = mean.busy / QUALITY_STEP < FULL * mean.budget;
    governor->late_spells = is_late ? governor->late_spells + 1 : 0;
    governor->easy_spells = is_easy ? governor->easy_spells + 1 : 0;
    if (++governor->spells_since_change == TRIAL_SPELLS && governor->last_rose) {
        governor->setbacks = 0;
    }
    if (governor->late_spells >= LATE_SPELLS) {
        double needed = ceil(log(mean.budget / mean.busy) / log((double)QUALITY_STEP));
        change(governor, (int)clamp((float)needed, 1, MOST_STEPS_AT_ONCE));
    } else if (governor->easy_spells >= EASY_SPELLS << governor->setbacks && governor->steps > 0) {
        change(governor, -1);
    }
}

bool governor_see(Governor *governor, FrameCost frame) {
    FrameCost *sum = &governor->sum;
    sum->seconds += frame.seconds;
    sum->busy += frame.busy;
    governor->longest = frame.seconds > governor->longest.seconds ? frame : governor->longest;
    if (++governor->frames < LEAST_FRAMES || sum->seconds < 1) {
        return false;
    }
    // One hitch, such as a new scene's, says nothing of the rest.
    int others = governor->frames - 1;
    int before = governor->steps;
    judge_spell(governor, (FrameCost){(sum->seconds - governor->longest.seconds) / others,
                                      (sum->busy - governor->longest.busy) / others, frame.budget});
    governor->sum = governor->longest = (FrameCost){0};
    governor->frames = 0;
    return governor->steps != before;
}
