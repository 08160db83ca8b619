#include "show/pace.h"

#include <math.h>

// Back at full speed, the deck hurries by this much until its steps fall on the ticks again.
static const float CATCHING_UP = 0.02f;
// A frame between two ticks may lie before the last step began. Nodes then carry that step's
// movement on backwards, which is a good guess for only so far.
static const float MOST_STEPS_BEHIND = 1.5f;

void pace_tick(Pace *pace, float speed) {
    if (speed == 1) {
        *pace = (Pace){1, 1, fmaxf(pace->behind - CATCHING_UP, 0)};
        return;
    }
    float owed = speed - pace->behind;
    int steps = (int)fmaxf(ceilf(owed), 0);
    *pace = (Pace){speed, steps, (float)steps - owed};
}

float pace_steps_behind(Pace pace, float ticks_behind) {
    return fminf(pace.behind + ticks_behind * pace.speed, MOST_STEPS_BEHIND);
}
