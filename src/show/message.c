#include "show/message.h"

#include <math.h>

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

static bool apply_numbers(const Target *target, const Message *message, Command *command) {
    if (message->number_count == 0 && knob_param(target->ref)->type == PARAM_TRIGGER) {
        return target_set_numbers(target, (float[]){1}, command);
    }
    int wanted = target_part_count(target);
    if (message->number_count != wanted) {
        return refuse(&command->note, "takes %d value%s, not %d", wanted, wanted == 1 ? "" : "s",
                      message->number_count);
    }
    for (int part = 0; part < wanted; part++) {
        if (!isfinite(message->numbers[part])) {
            return refuse(&command->note, "was sent NaN or infinity");
        }
    }
    return target->is_norm ? target_set_travel(target, message->numbers, command)
                           : target_set_numbers(target, message->numbers, command);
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
    bool is_empty_text = message->number_count == 0 && param_is_caption(knob_param(target->ref));
    bool ok = text[0] || is_empty_text ? target_set_text(target, text, command)
                                       : apply_numbers(target, message, command);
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
