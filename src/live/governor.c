#include "live/governor.h"

#include "base/maths.h"
#include "show/frame_input.h"

enum { LEAST_FRAMES = 3, LATE_SPELLS = 2, EASY_SPELLS = 4, MOST_STEPS_AT_ONCE = 3 };
enum { STEPS_BELOW_START = 8 };
// A rise that is taken back within this many spells was a mistake.
enum { TRIAL_SPELLS = 30, MOST_SETBACKS = 6 };
// In budgets. At 60 Hz, a spell is late with one missed refresh beside its longest frame.
static const double LATE = 1.012, HEAVY = 0.8, TIGHT = 0.9;
// A faster display is not worth a coarser picture.
static const double MOST_GPU_FPS = 144, MOST_SOFTWARE_FPS = 20;

Governor governor_start(int steps) {
    return (Governor){steps, .most_steps = steps + STEPS_BELOW_START};
}

bool governor_holds_down(const Governor *governor) {
    return governor->steps > governor->most_steps - STEPS_BELOW_START;
}

double governor_budget(int hertz, bool is_software) {
    return 1 / fmin(hertz, is_software ? MOST_SOFTWARE_FPS : MOST_GPU_FPS);
}

static void change(Governor *governor, int by) {
    bool was_mistake = governor->last_rose && governor->spells_since_change < TRIAL_SPELLS;
    if (by > 0 && was_mistake && governor->setbacks < MOST_SETBACKS) {
        governor->setbacks++;
    }
    governor->steps = (int)fmin(governor->steps + by, governor->most_steps);
    governor->last_rose = by < 0;
    governor->late_spells = governor->easy_spells = governor->spells_since_change = 0;
}

// One hitch, such as a new scene's, says nothing of the rest. Frames that are late though there is
// little to do are not our doing. Heavy frames are counted, since above 60 Hz only some run a tick
// and a mean would hide them.
static void assess_spell(Governor *governor, Spell spell) {
    double others = (spell.frames - 1) * spell.longest.budget;
    bool is_late = spell.seconds - spell.longest.seconds > LATE * others && spell.heavy > 1;
    bool is_easy = spell.tight <= 1;
    governor->late_spells = is_late ? governor->late_spells + 1 : 0;
    governor->easy_spells = is_easy ? governor->easy_spells + 1 : 0;
    if (++governor->spells_since_change == TRIAL_SPELLS && governor->last_rose) {
        governor->setbacks = 0;
    }
    if (governor->late_spells >= LATE_SPELLS) {
        double needed = ceil(log(spell.heavy / spell.heavy_work) / log((double)QUALITY_STEP));
        change(governor, (int)clamp((float)needed, 1, MOST_STEPS_AT_ONCE));
    } else if (governor->easy_spells >= EASY_SPELLS << governor->setbacks && governor->steps > 0) {
        change(governor, -1);
    }
}

bool governor_see(Governor *governor, FrameCost frame) {
    Spell *spell = &governor->spell;
    double work = frame.busy / frame.budget;
    spell->seconds += frame.seconds;
    spell->longest = frame.seconds > spell->longest.seconds ? frame : spell->longest;
    spell->heavy += work > HEAVY;
    spell->heavy_work += work > HEAVY ? work : 0;
    spell->tight += work / QUALITY_STEP > TIGHT;
    if (++spell->frames < LEAST_FRAMES || spell->seconds < 1) {
        return false;
    }
    int before = governor->steps;
    assess_spell(governor, *spell);
    *spell = (Spell){0};
    return governor->steps != before;
}
