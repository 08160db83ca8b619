// /hit/N: each pushes an address, as a route does, for as long as a key or a pad is down.
#pragma once

#include "scene/outside_targets.h"

enum { HIT_COUNT = 8 };
enum { HIT_PRESS, HIT_TO, HIT_AMOUNT, HIT_RELEASE, HIT_ROW_COUNT };

typedef struct {
    char name[8];
    Param rows[HIT_ROW_COUNT];
    Knobs knobs;
    float strength; // with which it pushes; it outlasts the press until the release is due
    bool is_new;    // no tick has had this press yet
} Hit;

// They must not move afterwards.
void hits_init(Hit hits[HIT_COUNT], Addresses *addresses);

// Ends them all at once.
void hits_release(Hit hits[HIT_COUNT]);

void hits_tick(Hit hits[HIT_COUNT], const Signals *signals, const Addresses *addresses,
               SceneCommands *commands);
