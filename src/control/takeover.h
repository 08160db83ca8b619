// What a knob does when the value is not where the knob stands.
#pragma once

#include "control/mapping.h"

// The value's new travel when its knob moves from `before` to `now`; `before` is NAN if unknown.
// It keeps no state, so whatever else moves the value re-arms it.
float takeover_apply(Takeover takeover, float value, float before, float now);
