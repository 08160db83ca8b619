#include "engine/pacer.h"

#include "base/maths.h"

static const double ROUNDING_ERROR = 1e-6;

int pacer_advance(Pacer *pacer, double seconds) {
    pacer->owed += seconds * TICKS_PER_SECOND;
    double ticks = fmax(ceil(pacer->owed - ROUNDING_ERROR), 0);
    pacer->owed -= ticks;
    return (int)fmin(ticks, pacer->most_ticks);
}

float pacer_ticks_behind(const Pacer *pacer) {
    return pacer->owed < -ROUNDING_ERROR ? (float)-pacer->owed : 0;
}
