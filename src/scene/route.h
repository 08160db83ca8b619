// A route adds `amount x source` to a parameter, along the parameter's travel.
#pragma once

#include "scene/lfo_clock.h"

enum {
    ROUTE_FROM,
    ROUTE_TO,
    ROUTE_VIA,
    ROUTE_AMOUNT,
    ROUTE_CENTER,
    ROUTE_ATTACK,
    ROUTE_RELEASE,
    ROUTE_BEATS,
    ROUTE_PHASE,
    ROUTE_CLOCK,
    ROUTE_LOW,
    ROUTE_HIGH
};

typedef struct {
    char name[NAME_SIZE];
    Source from;
    Source via; // scales the route
    bool has_via;
    KnobRef to; // with no knobs if it is outside the scene
    Knobs knobs;
    float envelope;
    bool has_started;
    float push;     // this and the next are of the last tick
    float strength; // with which it fires a trigger, or 0
} Route;

extern const ParamTable ROUTE_PARAMS;

// Moves its target too, if that is in the scene.
void route_tick(Route *route, const Signals *signals, const LfoClock *clock, const Macros *macros,
                bool snap);
