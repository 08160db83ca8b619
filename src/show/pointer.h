// One point on the frame, moved by the mouse, an XY pad or anything else that can reach an address.
#pragma once

#include "scene/knobs.h"

// What routes can read of it, each from 0 to 1.
enum { POINTER_X, POINTER_Y, POINTER_DOWN, POINTER_PRESENCE, POINTER_SPEED, POINTER_SIGNAL_COUNT };
extern const char *const POINTER_SIGNAL_NAMES[POINTER_SIGNAL_COUNT];

typedef struct {
    Knobs knobs;
    float presence;
    int ticks_at_rest;
} Pointer;

void pointer_init(Pointer *pointer);
void pointer_tick(Pointer *pointer, float signals[POINTER_SIGNAL_COUNT]);
