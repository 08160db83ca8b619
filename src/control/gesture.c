#include "control/gesture.h"

#include "base/maths.h"
#include "control/takeover.h"
#include "show/target.h"

static const float TRAVEL_A_CLICK = 0.01f;

static BindingMode mode_for(const Binding *binding, const Param *param) {
    if (param->type == PARAM_TRIGGER) {
        return MODE_TRIGGER;
    }
    if (binding->mode != MODE_BY_TARGET) {
        return binding->mode;
    }
    if (binding->value || binding->step != 0 || binding->kind == CONTROL_PROGRAM) {
        return MODE_TRIGGER;
    }
    if (!control_is_button(binding->kind)) {
        return MODE_ABSOLUTE;
    }
    return param->type == PARAM_BOOL ? MODE_TOGGLE : MODE_HOLD;
}

static bool set_all_parts(Show *show, const Target *target, float travel, Reason *reason) {
    return target_set_travel(show, target, (float[]){travel, travel, travel}, reason);
}

// The travel at the control's low end (0) or high end (1).
static float end_of(const Binding *binding, const Target *target, int end) {
    end = binding->is_inverted ? 1 - end : end;
    return binding->has_range ? param_to_travel(knob_param(target->ref), binding->range[end])
                              : (float)end;
}

static float travel_at(const Binding *binding, const Target *target, float position) {
    return mix(end_of(binding, target, 0), end_of(binding, target, 1),
               powf(position, binding->curve));
}

float binding_travel(const Binding *binding, const Target *target) {
    return travel_at(binding, target, binding->position);
}

float binding_position_of(const Show *show, const Binding *binding, const Target *target) {
    float low = end_of(binding, target, 0);
    float span = end_of(binding, target, 1) - low;
    float share = span != 0 ? (target_travel(show, target, 0) - low) / span : 0;
    return powf(clamp(share, 0, 1), 1 / binding->curve);
}

static bool move(const Gesture *gesture, const Target *target, Reason *reason) {
    const Binding *binding = gesture->binding;
    const Control *control = gesture->control;
    if (control->position_count > 1 && control->position_count == target_part_count(target)) {
        float travel[PARAM_MOST_PARTS] = {0};
        for (int part = 0; part < control->position_count; part++) {
            travel[part] = travel_at(binding, target, control->position[part]);
        }
        return target_set_travel(gesture->show, target, travel, reason);
    }
    float position = gesture->position;
    if (param_is_continuous(knob_param(target->ref)) && !control_is_button(control->kind)) {
        float value = binding_position_of(gesture->show, binding, target);
        position = takeover_apply(binding->takeover, value,
                                  binding->has_position ? binding->position : NAN, position);
        if (position == value && position != gesture->position) {
            return true; // not yet taken over
        }
    }
    return set_all_parts(gesture->show, target, travel_at(binding, target, position), reason);
}

// A choice or a scene moves by one, and a whole number by at least one.
static bool step(const Gesture *gesture, const Target *target, float amount, Reason *reason) {
    Show *show = gesture->show;
    const Param *param = knob_param(target->ref);
    float next[PARAM_MOST_PARTS] = {target_number(target, 0) + copysignf(1, amount)};
    if (param->choices) {
        float count = (float)param_choice_count(param);
        next[0] = fmodf(next[0] + count, count);
        return target_set_numbers(show, target, next, reason);
    }
    if (param->type == PARAM_TEXT) {
        amount = copysignf(1 / (float)show->catalog.set_count, amount);
    } else if (!param_is_continuous(param) &&
               param_from_travel(param, target_travel(show, target, 0) + amount) ==
                   target_number(target, 0)) {
        return target_set_numbers(show, target, next, reason);
    }
    float ends[2] = {end_of(gesture->binding, target, 0), end_of(gesture->binding, target, 1)};
    for (int part = 0; part < target_part_count(target); part++) {
        float travel = target_travel(show, target, part) + amount;
        bool wraps = (param->flags & PARAM_WRAPS) && !gesture->binding->has_range;
        next[part] = wraps ? (float)fraction(travel)
                           : clamp(travel, fminf(ends[0], ends[1]), fmaxf(ends[0], ends[1]));
    }
    return target_set_travel(show, target, next, reason);
}

static bool turn(const Gesture *gesture, const Target *target, Reason *reason) {
    const Binding *binding = gesture->binding;
    int clicks = encoder_clicks(binding->encoder, control_byte(gesture->control));
    float span = end_of(binding, target, 1) - end_of(binding, target, 0);
    float amount = (float)clicks * (binding->step != 0 ? binding->step : TRAVEL_A_CLICK) * span;
    return amount == 0 || step(gesture, target, amount, reason);
}

static bool press(const Gesture *gesture, const Target *target, Reason *reason) {
    const Binding *binding = gesture->binding;
    if (binding->value) {
        return target_set_text(gesture->show, target, binding->value, reason);
    }
    if (binding->step != 0) {
        return step(gesture, target, binding->step, reason);
    }
    if (binding->kind == CONTROL_PROGRAM && binding->number == ANY_NUMBER) {
        float number = (float)gesture->control->number + 1; // as the device's display counts
        return target_set_numbers(gesture->show, target, (float[]){number, number, number}, reason);
    }
    return set_all_parts(gesture->show, target, end_of(binding, target, 1), reason);
}

static bool perform(const Gesture *gesture, const Target *target, Reason *reason) {
    Binding *binding = gesture->binding;
    BindingMode mode = mode_for(binding, knob_param(target->ref));
    if (binding->encoder != ENCODER_NONE) {
        return turn(gesture, target, reason);
    }
    if (mode == MODE_ABSOLUTE) {
        return move(gesture, target, reason);
    }
    if (!gesture->is_press) {
        return true;
    }
    if (mode == MODE_TOGGLE && binding_position_of(gesture->show, binding, target) > 1e-4f) {
        return set_all_parts(gesture->show, target, end_of(binding, target, 0), reason);
    }
    if (mode == MODE_HOLD && !binding->is_held) {
        Loan *loan = ARRAY_APPEND(binding->loans, binding->loan_count);
        target_fixed_address(gesture->show, target, loan->address, sizeof loan->address);
        loan->value = knob_at(target->ref)->base;
    }
    return press(gesture, target, reason);
}

void gesture_perform(void *gesture, const Target *target) {
    Reason reason;
    if (!perform(gesture, target, &reason)) {
        Reason whole;
        refuse(&whole, "%s: %s", target->address, reason.text);
        show_ignore(((Gesture *)gesture)->show, &whole);
    }
}
