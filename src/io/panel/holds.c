#include "io/panel/holds.h"

#include "control/gesture.h"

static void add_hold(void *context, const Target *target) {
    Holds *holds = context;
    const Binding *binding = holds->next.binding;
    bool is_absolute = !control_is_button(binding->kind) && binding->encoder == ENCODER_NONE;
    holds->next.knob = knob_at(target->ref);
    holds->next.position =
        is_absolute && binding->has_position ? binding_travel(binding, target) : UNKNOWN_POSITION;
    *ARRAY_APPEND(holds->items, holds->count) = holds->next;
}

static int compare_knobs(const void *first, const void *second) {
    uintptr_t knobs[2] = {(uintptr_t)((const Hold *)first)->knob,
                          (uintptr_t)((const Hold *)second)->knob};
    return (knobs[0] > knobs[1]) - (knobs[0] < knobs[1]);
}

static int compare_holds(const void *first, const void *second) {
    int order = compare_knobs(first, second);
    return order ? order : ((const Hold *)second)->rank - ((const Hold *)first)->rank;
}

// True if the control is at hand, and this is the mapping that it plays through.
static bool is_in_force(const Show *show, const Mapping *mapping, const Binding *binding) {
    if (binding->kind == CONTROL_OSC || binding->kind == CONTROL_KEY) {
        return binding->kind == CONTROL_OSC &&
               (binding->has_position || mapping->origin != MAPPING_SHIPPED);
    }
    for (int i = 0; i < show->devices.count; i++) {
        const char *device = show->devices.items[i];
        if (text_starts_with(device, mapping->device) &&
            mappings_lead_to(&show->mappings, mapping, binding, device, 1)) {
            return true;
        }
    }
    return false;
}

// Sorted by knob, with the foremost of each knob's first.
Holds holds_find(Show *show) {
    Holds holds = {0};
    for (const Mapping *mapping = show->mappings.items;
         mapping < show->mappings.items + show->mappings.count; mapping++) {
        for (const Binding *binding = mapping->bindings;
             binding < mapping->bindings + mapping->count; binding++) {
            if (binding->to && !binding->value && is_in_force(show, mapping, binding)) {
                holds.next = (Hold){.binding = binding,
                                    .rank = 2 * (int)mapping->origin + binding->has_position};
                address_walk(show, binding->to, add_hold, &holds);
            }
        }
    }
    if (holds.count > 0) {
        qsort(holds.items, (size_t)holds.count, sizeof(Hold), compare_holds);
    }
    return holds;
}

const Hold *holds_foremost(const Holds *holds, const Knob *knob) {
    const Hold *hold = holds->count ? bsearch(&(Hold){.knob = knob}, holds->items,
                                              (size_t)holds->count, sizeof(Hold), compare_knobs)
                                    : NULL;
    while (hold && hold > holds->items && hold[-1].knob == knob) {
        hold--;
    }
    return hold;
}
