// One point on the frame, moved by the mouse, an XY pad or anything else that can reach an address.
#pragma once

#include "scene/address.h"
#include "scene/source.h"

typedef struct {
    Knobs knobs;
    float presence;
    int ticks_at_rest;
} Pointer;

void pointer_init(Pointer *pointer, Addresses *addresses);
void pointer_tick(Pointer *pointer, float signals[POINTER_SIGNAL_COUNT]);
