#include "show/hits.h"

#include <string.h>

#include "scene/target_use.h"

static const ParamChoice RELEASES[] = {[PERIOD_TICK] = {.name = "now"},
                                       [PERIOD_BEAT] = {.name = "beat"},
                                       [PERIOD_BAR] = {.name = "bar"},
                                       [PERIOD_PHRASE] = {.name = "phrase", .is_off_travel = true},
                                       {0}};

static const Param ROWS[HIT_ROW_COUNT] = {
    [HIT_PRESS] = {"press", PARAM_FLOAT, "0", .flags = PARAM_TRANSIENT | PARAM_JUMPS,
                   .help = "Above 0 while its key or pad is down"},
    [HIT_TO] = {"to", PARAM_TEXT, .help = "The address that it pushes"},
    [HIT_AMOUNT] = {"amount", PARAM_FLOAT, "1", -1, 1, .help = "Travel added by a full press"},
    [HIT_RELEASE] = {"release", PARAM_CHOICE, "now", .choices = RELEASES,
                     .help = "It ends with the press, or on the next beat, bar or phrase after it"},
};

static const struct {
    const char *to;
    const char *amount;
} SHIPPED[HIT_COUNT] = {
    {"/master/effect/strobe/amount", "1"},       {"/master/effect/rgb_split/amount", "0.6"},
    {"/master/effect/kaleidoscope/amount", "1"}, {"/master/effect/glitch/amount", "0.8"},
    {"/master/effect/edges/amount", "1"},        {"/master/effect/pixelate/amount", "0.6"},
    {"/master/effect/trails/amount", "0.9"},     {"/master/freeze", "1"},
};

// A press too, as the settings may have left its effect out of the master's chain.
static bool check(const Target *target, const ParamValue *value, Reason *reason) {
    const Hit *hit = target->context;
    int row = target->ref.index;
    const char *to = row == HIT_TO ? value->text : hit->knobs.knob[HIT_TO].base.text;
    return !(row == HIT_TO || (row == HIT_PRESS && value->part[0] > 0)) ||
           address_check_use(target->addresses, to, route_can_move, reason);
}

// The strength is taken here, so that a press and its release within one frame still count.
static bool apply(const Target *target, const ParamValue *value, Command *command) {
    (void)command;
    Hit *hit = target->context;
    bool was_pressed = knobs_base(&hit->knobs, HIT_PRESS) > 0;
    knobs_set(&hit->knobs, target->ref.index, value);
    if (knobs_base(&hit->knobs, HIT_PRESS) > 0) {
        hit->strength = knobs_base(&hit->knobs, HIT_PRESS);
        hit->is_new |= !was_pressed;
    }
    return true;
}

static Lamp lamp(const Target *target, const char *value) {
    (void)value;
    Lamp of_press = ((const Hit *)target->context)->strength > 0 ? LAMP_ON : LAMP_READY;
    return target->ref.index == HIT_PRESS ? of_press : LAMP_BY_VALUE;
}

void hits_init(Hit hits[HIT_COUNT], Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY, check, .apply = apply, .lamp = lamp};
    for (int i = 0; i < HIT_COUNT; i++) {
        Hit *hit = &hits[i];
        text_put(hit->name, sizeof hit->name, "hit/%d", i + 1);
        memcpy(hit->rows, ROWS, sizeof ROWS);
        hit->rows[HIT_TO].initial = SHIPPED[i].to;
        hit->rows[HIT_AMOUNT].initial = SHIPPED[i].amount;
        addresses_add(addresses, (Group){hit->name, &hit->knobs, &BEHAVIOUR, .context = hit},
                      (ParamTable)PARAM_TABLE(hit->rows));
    }
}

void hits_release(Hit hits[HIT_COUNT]) {
    for (Hit *hit = hits; hit < hits + HIT_COUNT; hit++) {
        knobs_set_number(&hit->knobs, HIT_PRESS, 0);
        hit->strength = 0;
    }
}

static bool is_over(const Hit *hit, const Signals *signals) {
    return !hit->is_new && knobs_base(&hit->knobs, HIT_PRESS) == 0 &&
           signals_start(signals, (Period)knobs_base(&hit->knobs, HIT_RELEASE));
}

void hits_tick(Hit hits[HIT_COUNT], const Signals *signals, const Addresses *addresses,
               SceneCommands *commands) {
    for (Hit *hit = hits; hit < hits + HIT_COUNT; hit++) {
        hit->strength = is_over(hit, signals) ? 0 : hit->strength;
        if (hit->strength > 0) {
            float travel = hit->strength * knobs_base(&hit->knobs, HIT_AMOUNT);
            outside_target_push(hit->knobs.knob[HIT_TO].base.text,
                                (Push){travel, hit->is_new ? travel : 0}, addresses, commands);
        }
        hit->is_new = false;
    }
}
