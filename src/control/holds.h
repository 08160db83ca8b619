// The values that held buttons have taken, to be put back when they come up.
#pragma once

#include "scene/address.h"

typedef struct {
    struct HeldValue *items; // the oldest first
    int count;
} Holds;

// True for a value that means "a hand is on it", as a hit's press does. It rests at 0.
bool target_is_momentary(const Target *target);

// Notes the target's value, unless `holder` has it already. Call before changing it.
void holds_take(Holds *holds, const void *holder, const Target *target);

// A value that several hold goes back only when the last of them lets go.
void holds_release(Holds *holds, const void *holder, const Addresses *addresses);

void holds_free(Holds *holds);
