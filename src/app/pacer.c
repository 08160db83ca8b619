#include "app/pacer.h"

#include <stdbool.h>

#include "base/maths.h"

// At 60 or 30 Hz, jitter must not turn even frames into a stutter of none and two.
static const double JITTER_TICKS = 0.15;
static const double SLACK_TICKS = 0.4;

int pacer_advance(Pacer *pacer, double time) {
    double elapsed = (time - pacer->time) * TICKS_PER_SECOND;
    pacer->time = time;
    pacer->owed += elapsed;

    double even = round(elapsed);
    bool stays_even = even >= 1 && fabs(elapsed - even) < JITTER_TICKS &&
                      fabs(pacer->owed - even + 0.5) < 0.5 + SLACK_TICKS;
    double ticks = stays_even ? even : fmax(ceil(pacer->owed - 1e-6), 0);
    pacer->owed -= ticks;
    return (int)fmin(ticks, pacer->most_ticks);
}

float pacer_ticks_behind(const Pacer *pacer) {
    return pacer->owed < -1e-6 ? fminf((float)-pacer->owed, 1) : 0;
}
