#include "show/message.h"

#include <float.h>
#include <math.h>

#include "base/log.h"
#include "param/value_text.h"

typedef struct {
    const Message *message;
    const Outlets *outlets;
    Command *command;
    Reason refusal; // empty if there was none
} Delivery;

static void answer(const Outlets *outlets, const Target *target, Sender asker) {
    Answer answer = target_answer(target);
    answer.peer = asker;
    if (outlets->answer) {
        outlets->answer(outlets->context, &answer);
    }
}

bool message_word_as_number(const char *text, float *number) {
    double value = 1;
    bool is_number = text_same(text, "bang") || text_to_number(text, &value);
    *number = (float)fmax(-FLT_MAX, fmin(value, FLT_MAX));
    return is_number;
}

static bool is_whole_color(const Target *target) {
    ParamType type = knob_param(target->ref)->type;
    return (type == PARAM_COLOR || type == PARAM_RGBA) && target->ref.part == ALL_PARTS;
}

// A colour is taken with or without its alpha, as a sender's picker has only one form.
static bool apply_numbers(const Target *target, const float *given, int count, Command *command) {
    if (count == 0 && knob_param(target->ref)->type == PARAM_TRIGGER) {
        return target_set_numbers(target, (float[]){1}, command);
    }
    int wanted = target_part_count(target);
    bool is_color = is_whole_color(target) && (count == 3 || count == 4);
    if (count != wanted && !is_color) {
        return refuse(&command->note, "takes %d value%s, not %d", wanted, wanted == 1 ? "" : "s",
                      count);
    }
    float numbers[PARAM_MOST_PARTS] = {[3] = 1};
    for (int part = 0; part < count; part++) {
        numbers[part] = given[part];
        if (!isfinite(given[part])) {
            return refuse(&command->note, "was sent NaN or infinity");
        }
        if (is_color && given[part] >= 2) {
            log_limited("%s: a colour runs from 0 to 1; divide by 255, or send \"#ff8800\"",
                        target->address);
        }
    }
    return target_set_parts(target, numbers, command);
}

// Over OSC, a text that the parameter does not take as it is may still stand for numbers.
static bool apply_remote_text(const Target *target, const char *text, Command *command) {
    const Param *param = knob_param(target->ref);
    ParamValue value;
    Reason ignored;
    if (param_parse(param, text, &value, &ignored)) {
        return target_set_text(target, text, command);
    }
    if (param->type == PARAM_TRIGGER || param->type == PARAM_BOOL) {
        bool is_switch_bang = param->type == PARAM_BOOL && text_same(text, "bang");
        if (!is_switch_bang && message_word_as_number(text, value.part)) {
            return apply_numbers(target, value.part, 1, command);
        }
    }
    for (int count = 3; count <= 4 && is_whole_color(target); count++) {
        if (param_parse(&(Param){.type = count == 3 ? PARAM_COLOR : PARAM_RGBA}, text, &value,
                        &ignored)) {
            return apply_numbers(target, value.part, count, command);
        }
    }
    return target_set_text(target, text, command);
}

static bool apply_value(const Target *target, const Message *message, Command *command) {
    const Param *param = knob_param(target->ref);
    const char *text = message->text ? message->text : "";
    bool has_numbers = message->number_count > 0;
    bool is_own_palette = param->type == PARAM_PALETTE && text[0] == '#';
    if (param_is_caption(param) ? text[0] || !has_numbers : is_own_palette) {
        return target_set_text(target, text, command);
    }
    if (has_numbers || !text[0]) {
        return apply_numbers(target, message->numbers, message->number_count, command);
    }
    return message->is_remote ? apply_remote_text(target, text, command)
                              : target_set_text(target, text, command);
}

static bool apply(const Delivery *delivery, const Target *target) {
    const Message *message = delivery->message;
    const char *text = message->text ? message->text : "";
    Command *command = delivery->command;
    if (message->is_remote && text_same(text, "?")) {
        answer(delivery->outlets, target, message->sender);
        return true;
    }
    if (message->is_remote && (target_flags(target) & PARAM_LOCAL)) {
        return refuse(&command->note, "is not open to OSC; bind it in a mapping");
    }
    bool ok = apply_value(target, message, command);
    if (ok) {
        knob_at(target->ref)->author = message->sender;
    }
    return ok;
}

static void deliver(void *context, const Target *target) {
    Delivery *delivery = context;
    if (!apply(delivery, target)) {
        refuse(&delivery->refusal, "%s: %s", target->address, delivery->command->note.text);
    }
}

bool message_deliver(const Message *message, const Addresses *addresses, const Outlets *outlets,
                     Command *command) {
    Delivery delivery = {message, outlets, .command = command};
    if (address_walk(addresses, message->address, deliver, &delivery) == 0) {
        return address_refuse(addresses, message->address, &command->note);
    }
    return !delivery.refusal.text[0] || refuse(&command->note, "%s", delivery.refusal.text);
}
