#include "control/holds.h"

#include <string.h>

typedef struct HeldValue {
    const void *holder;
    char address[2 * ADDRESS_SIZE];
    ParamValue before; // kept
} HeldValue;

bool target_is_momentary(const Target *target) {
    return knob_param(target->ref)->type == PARAM_FLOAT && (target_flags(target) & PARAM_TRANSIENT);
}

void holds_take(Holds *holds, const void *holder, const Target *target) {
    HeldValue held = {.holder = holder};
    target_fixed_address(target, held.address, sizeof held.address);
    bool is_first = true;
    for (int i = 0; i < holds->count; i++) {
        if (text_same(holds->items[i].address, held.address)) {
            if (holds->items[i].holder == holder) {
                return;
            }
            is_first = false;
        }
    }
    // A press from the panel or OSC may be over by the time that this one is.
    bool rests = is_first && target_is_momentary(target);
    param_value_keep(&held.before, rests ? &(ParamValue){0} : &knob_at(target->ref)->base);
    *ARRAY_APPEND(holds->items, holds->count) = held;
}

static void put_back(void *value, const Target *target) {
    target_restore(target, value);
}

static void release_at(Holds *holds, int index, const Addresses *addresses) {
    HeldValue held = holds->items[index];
    holds->count--;
    memmove(&holds->items[index], &holds->items[index + 1],
            (size_t)(holds->count - index) * sizeof held);
    for (int i = index; i < holds->count; i++) {
        HeldValue *later = &holds->items[i];
        if (text_same(later->address, held.address)) {
            param_value_free(&later->before);
            later->before = held.before;
            return;
        }
    }
    address_walk(addresses, held.address, put_back, &held.before);
    param_value_free(&held.before);
}

void holds_release(Holds *holds, const void *holder, const Addresses *addresses) {
    for (int i = 0; i < holds->count;) {
        if (holds->items[i].holder == holder) {
            release_at(holds, i, addresses);
        } else {
            i++;
        }
    }
}

void holds_free(Holds *holds) {
    for (int i = 0; i < holds->count; i++) {
        param_value_free(&holds->items[i].before);
    }
    free(holds->items);
}
