#include "scene/route.h"

#include "base/hash.h"
#include "base/maths.h"

enum { RUNS_WITH_TEMPO, RUNS_WITH_LOUDNESS };
static const ParamChoice CLOCKS[] = {{.name = "tempo"}, {.name = "loudness"}, {0}};

static const Param ROWS[] = {
    [ROUTE_FROM] = {"from", PARAM_TEXT, .help = "Its source"},
    [ROUTE_TO] = {"to", PARAM_TEXT, .help = "The parameter that it moves"},
    [ROUTE_VIA] = {"via", PARAM_TEXT, "none", .help = "A second source, which scales it"},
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
    [ROUTE_CLOCK] = {"clock", PARAM_CHOICE, "tempo", .choices = CLOCKS,
                     .help = "By loudness, an LFO races in loud passages and stands in silence"},
    [ROUTE_LOW] = {"low", PARAM_FLOAT, "40", 20, 20000, CURVE_LOG, "Hz",
                   .help = "Where audio/range starts"},
    [ROUTE_HIGH] = {"high", PARAM_FLOAT, "16000", 20, 20000, CURVE_LOG, "Hz",
                    .help = "Where it ends"},
};

const ParamTable ROUTE_PARAMS = PARAM_TABLE(ROWS);

static const float FIRING_LEVEL = 0.5f;

void route_tick(Route *route, const Signals *signals, const LfoClock *clock, const Macros *macros,
                bool snap) {
    Knobs *knobs = &route->knobs;
    knobs_tick(knobs, snap);
    double beat =
        knobs_value(knobs, ROUTE_CLOCK) == RUNS_WITH_TEMPO ? clock->beat : clock->loud_beat;
    Tuning tuning = {
        // The base, because a gliding length would spin the LFO through many cycles.
        .cycles = beat / knobs_base(knobs, ROUTE_BEATS) + knobs_value(knobs, ROUTE_PHASE),
        .salt = hash_text(route->name),
        .low_hertz = knobs_value(knobs, ROUTE_LOW),
        .high_hertz = knobs_value(knobs, ROUTE_HIGH),
    };
    float source = source_read(route->from, signals, macros, tuning);

    float before = route->has_started ? route->envelope : source;
    float lag = knobs_value(knobs, source > before ? ROUTE_ATTACK : ROUTE_RELEASE);
    route->envelope = mix(before, source, follow_share(TICK_SECONDS, lag));
    route->has_started = true;

    float amount = knobs_value(knobs, ROUTE_AMOUNT);
    if (route->has_via) {
        amount *= source_read(route->via, signals, macros, tuning);
    }
    route->push = amount * (route->envelope - knobs_value(knobs, ROUTE_CENTER));
    route->strength = before < FIRING_LEVEL && route->envelope >= FIRING_LEVEL ? amount : 0;
    if (route->to.knobs) {
        bool is_trigger = knob_param(route->to)->type == PARAM_TRIGGER;
        knobs_push(route->to, is_trigger ? route->strength : route->push);
    }
}
