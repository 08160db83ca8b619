#include "show/route.h"

#include "base/maths.h"

enum { ROUTE_AMOUNT, ROUTE_CENTER, ROUTE_ATTACK, ROUTE_RELEASE, ROUTE_BEATS, ROUTE_PHASE };

static const Param ROWS[] = {
    [ROUTE_AMOUNT] = {"amount", PARAM_FLOAT, "1", -2, 2,
                      .help = "Travel added at full source; for a trigger, its strength"},
    [ROUTE_CENTER] = {"center", PARAM_FLOAT, "0", 0, 1,
                      .help = "The source value that adds nothing; 0.5 swings both ways"},
    [ROUTE_ATTACK] = {"attack", PARAM_FLOAT, "0", 0, 60, CURVE_SQUARE, "s",
                      .help = "Time constant while the source rises"},
    [ROUTE_RELEASE] = {"release", PARAM_FLOAT, "0", 0, 60, CURVE_SQUARE, "s",
                       .help = "Time constant while the source falls"},
    [ROUTE_BEATS] = {"beats", PARAM_FLOAT, "4", 0.0625f, 1024, CURVE_LOG, "beats",
                     .help = "Length of an LFO's cycle"},
    [ROUTE_PHASE] = {"phase", PARAM_FLOAT, "0", 0, 1, .unit = "cycles",
                     .help = "How far an LFO runs ahead", .flags = PARAM_WRAPS},
};

const ParamTable ROUTE_PARAMS = PARAM_TABLE(ROWS);

static const float FIRING_LEVEL = 0.5f;

void route_tick(Route *route, const Signals *signals, const Macros *macros, bool snap) {
    Knobs *knobs = &route->knobs;
    knobs_tick(knobs, snap);
    // The base, because a gliding length would spin the LFO through many cycles.
    double cycles =
        signals->beat / knobs_base(knobs, ROUTE_BEATS) + knobs_value(knobs, ROUTE_PHASE);
    float source = source_read(route->from, signals, macros, cycles);

    float before = route->has_started ? route->envelope : source;
    float lag = knobs_value(knobs, source > before ? ROUTE_ATTACK : ROUTE_RELEASE);
    route->envelope = mix(before, source, follow_share(TICK_SECONDS, lag));
    route->has_started = true;

    float amount = knobs_value(knobs, ROUTE_AMOUNT);
    if (route->has_via) {
        amount *= source_read(route->via, signals, macros, cycles);
    }
    if (knob_param(route->to)->type != PARAM_TRIGGER) {
        knobs_push(route->to, amount * (route->envelope - knobs_value(knobs, ROUTE_CENTER)));
    } else if (before < FIRING_LEVEL && route->envelope >= FIRING_LEVEL) {
        knobs_push(route->to, amount);
    }
}
