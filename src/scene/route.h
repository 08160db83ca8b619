// A route adds `amount x source` to a parameter, along the parameter's travel.
#pragma once

#include "scene/source.h"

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
    KnobRef to;
    Knobs knobs;
    float envelope;
    bool has_started;
} Route;

extern const ParamTable ROUTE_PARAMS;

void route_tick(Route *route, const Signals *signals, const Macros *macros, bool snap);
