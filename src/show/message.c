#include "show/message.h"

#include <math.h>

#include "show/target.h"

typedef struct {
    Show *show;
    const Message *message;
    Reason *reason;
    bool failed;
} Delivery;

static void answer(const Show *show, const Target *target, Sender asker) {
    Answer answer = target_answer(show, target);
    answer.peer = asker;
    if (show->outlets.answer) {
        show->outlets.answer(show->outlets.context, &answer);
    }
}

static bool apply_numbers(Show *show, const Target *target, const Message *message,
                          Reason *reason) {
    if (message->number_count == 0 && knob_param(target->ref)->type == PARAM_TRIGGER) {
        return target_set_numbers(show, target, (float[PARAM_MOST_PARTS]){1}, reason);
    }
    int wanted = target_part_count(target);
    if (message->number_count != wanted) {
        return refuse(reason, "takes %d value%s, not %d", wanted, wanted == 1 ? "" : "s",
                      message->number_count);
    }
    for (int part = 0; part < wanted; part++) {
        if (!isfinite(message->numbers[part])) {
            return refuse(reason, "was sent NaN or infinity");
        }
    }
    return target->is_norm ? target_set_travel(show, target, message->numbers, reason)
                           : target_set_numbers(show, target, message->numbers, reason);
}

static bool apply(Show *show, const Target *target, const Message *message, Reason *reason) {
    if (message->is_remote && text_same(message->text, "?")) {
        answer(show, target, message->sender);
        return true;
    }
    if (message->is_remote && (knob_param(target->ref)->flags & PARAM_LOCAL)) {
        return refuse(reason, "is not open to OSC; bind it in a mapping");
    }
    bool is_empty_text = message->number_count == 0 && param_is_caption(knob_param(target->ref));
    bool ok = message->text[0] || is_empty_text
                  ? target_set_text(show, target, message->text, reason)
                  : apply_numbers(show, target, message, reason);
    if (ok) {
        knob_at(target->ref)->author = message->sender;
    }
    return ok;
}

static void deliver(void *context, const Target *target) {
    Delivery *delivery = context;
    Reason cause;
    if (!apply(delivery->show, target, delivery->message, &cause)) {
        refuse(delivery->reason, "%s: %s", target->address, cause.text);
        delivery->failed = true;
    }
}

bool show_message(Show *show, const Message *message, Reason *reason) {
    Delivery delivery = {show, message, reason, false};
    if (address_walk(show, message->address, deliver, &delivery) == 0) {
        return address_refuse(show, message->address, reason);
    }
    return !delivery.failed;
}
