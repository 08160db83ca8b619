#include "control/takeover.h"

#include <math.h>

static const float NEAR = 1.5f / 127;

float takeover_apply(Takeover takeover, float value, float before, float now) {
    // A fast turn skips the value, so crossing it counts as reaching it.
    bool has_met = value >= fminf(before, now) - NEAR && value <= fmaxf(before, now) + NEAR;
    if (takeover == TAKEOVER_JUMP || has_met) {
        return now;
    }
    if (takeover == TAKEOVER_PICKUP) {
        return value;
    }
    // Scale: the value covers the same share of its way to the end as the knob does.
    if (now <= 0 || now >= 1) {
        return now;
    }
    if (now > before) {
        return value + (1 - value) * (now - before) / (1 - before);
    }
    return now < before ? value * now / before : value;
}
