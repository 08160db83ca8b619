#include "show/controls.h"

#include "base/log.h"
#include "base/maths.h"
#include "show/pattern.h"
#include "show/takeover.h"
#include "show/target.h"

// One control moving one binding.
typedef struct {
    Show *show;
    const Control *control;
    Binding *binding;
    bool is_press;
} Gesture;

static bool is_button(ControlKind kind) {
    return kind == CONTROL_NOTE || kind == CONTROL_KEY || kind == CONTROL_PROGRAM;
}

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
    if (!is_button(binding->kind)) {
        return MODE_ABSOLUTE;
    }
    return param->type == PARAM_BOOL ? MODE_TOGGLE : MODE_HOLD;
}

static bool set_all_parts(Show *show, const Target *target, float travel, Reason *reason) {
    return target_set_travel(show, target, (float[]){travel, travel, travel}, reason);
}

static bool move(const Gesture *gesture, const Target *target, Reason *reason) {
    const Binding *binding = gesture->binding;
    const Control *control = gesture->control;
    if (control->position_count > 1 && control->position_count == target_part_count(target)) {
        return target_set_travel(gesture->show, target, control->position, reason);
    }
    float travel = control->position[0];
    if (param_is_continuous(knob_param(target->ref)) && !is_button(control->kind)) {
        travel = takeover_apply(binding->takeover, target_travel(gesture->show, target, 0),
                                binding->has_position ? binding->position : NAN, travel);
    }
    return set_all_parts(gesture->show, target, travel, reason);
}

static bool step(Show *show, const Target *target, float amount, Reason *reason) {
    const Param *param = knob_param(target->ref);
    float travel[PARAM_MOST_PARTS] = {0};
    if (param->choices) {
        float count = (float)param_choice_count(param);
        float next = fmodf(target_number(target, 0) + copysignf(1, amount) + count, count);
        return target_set_numbers(show, target, (float[PARAM_MOST_PARTS]){next}, reason);
    }
    for (int part = 0; part < target_part_count(target); part++) {
        travel[part] = target_travel(show, target, part) + amount;
        travel[part] -= param->flags & PARAM_WRAPS ? floorf(travel[part]) : 0;
    }
    return target_set_travel(show, target, travel, reason);
}

static bool press(const Gesture *gesture, const Target *target, Reason *reason) {
    const Binding *binding = gesture->binding;
    if (binding->value) {
        return target_set_text(gesture->show, target, binding->value, reason);
    }
    if (binding->step != 0) {
        return step(gesture->show, target, binding->step, reason);
    }
    if (binding->kind == CONTROL_PROGRAM && binding->number == ANY_NUMBER) {
        float number = (float)gesture->control->number + 1; // as the device's display counts
        return target_set_numbers(gesture->show, target, (float[]){number, number, number}, reason);
    }
    return set_all_parts(gesture->show, target, 1, reason);
}

static bool perform(const Gesture *gesture, const Target *target, Reason *reason) {
    Binding *binding = gesture->binding;
    BindingMode mode = mode_for(binding, knob_param(target->ref));
    float travel = target_travel(gesture->show, target, 0);
    if (mode == MODE_ABSOLUTE) {
        return move(gesture, target, reason);
    }
    if (!gesture->is_press) {
        return true;
    }
    if (mode == MODE_TOGGLE && travel > 0) {
        return set_all_parts(gesture->show, target, 0, reason);
    }
    if (mode == MODE_HOLD && !binding->is_held) {
        Loan *loan = ARRAY_APPEND(binding->loans, binding->loan_count);
        target_fixed_address(gesture->show, target, loan->address, sizeof loan->address);
        loan->value = target->ref.knobs->knob[target->ref.index].base;
    }
    return press(gesture, target, reason);
}

static void visit(void *context, const Target *target) {
    Reason reason;
    if (!perform(context, target, &reason)) {
        log_limited("ignored: %s: %s", target->address, reason.text);
    }
}

typedef struct {
    Show *show;
    const Loan *loan;
} Repayment;

static void repay(void *context, const Target *target) {
    const Repayment *repayment = context;
    target_restore(repayment->show, target, &repayment->loan->value);
}

static void release(Show *show, Binding *binding) {
    for (const Loan *loan = binding->loans; binding->loan_count > 0;
         binding->loan_count--, loan++) {
        address_walk(show, loan->address, repay, &(Repayment){show, loan});
    }
    binding->is_held = false;
}

void show_release_mapping(Show *show, Mapping *mapping) {
    for (int i = 0; i < mapping->count; i++) {
        release(show, &mapping->bindings[i]);
        mapping->bindings[i].has_position = false;
    }
}

void show_release_device(Show *show, const char *device) {
    for (int i = 0; i < show->mappings.count; i++) {
        if (text_starts_with(device, show->mappings.items[i].device)) {
            show_release_mapping(show, &show->mappings.items[i]);
        }
    }
}

static void play_binding(Show *show, Binding *binding, const Control *control) {
    if (control->is_repeat && binding->step == 0) {
        return;
    }
    float position = control->position[0];
    bool is_down = is_button(control->kind) ? position > 0 : position >= 0.5f;
    // Some buttons never send their release, only the same value again. A knob never does that.
    bool is_again = is_button(control->kind) || position == binding->position;
    Gesture gesture = {
        .show = show,
        .control = control,
        .binding = binding,
        .is_press = is_down && (!binding->is_held || is_again),
    };
    Reason reason;
    if (address_walk(show, binding->to, visit, &gesture) == 0 &&
        !pattern_has_wildcards(binding->to)) {
        address_refuse(show, binding->to, &reason);
        log_limited("ignored: %s", reason.text);
    }
    if (!is_down) {
        release(show, binding);
    }
    binding->is_held = is_down;
    binding->position = position;
    binding->has_position = true;
}

bool show_control(Show *show, const Control *control) {
    Mapping *mapping = mappings_choose(&show->mappings, control);
    for (int i = 0; mapping && i < mapping->count; i++) {
        if (binding_matches(&mapping->bindings[i], control)) {
            play_binding(show, &mapping->bindings[i], control);
        }
    }
    return mapping != NULL;
}

bool show_foreign_message(Show *show, const Message *message) {
    if (message->text[0] || message->number_count > PARAM_MOST_PARTS) {
        return false;
    }
    Control control = {.kind = CONTROL_OSC, .position = {1}, .position_count = 1};
    text_put(control.name, sizeof control.name, "%s", message->address);
    for (int i = 0; i < message->number_count; i++) {
        if (!isfinite(message->numbers[i])) {
            return false;
        }
        control.position[i] = clamp(message->numbers[i], 0, 1);
        control.position_count = i + 1;
    }
    return show_control(show, &control);
}
