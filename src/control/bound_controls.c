#include "control/bound_controls.h"

#include "control/gesture.h"

static void add_control(void *context, const Target *target) {
    BoundControls *bound = context;
    const Binding *binding = bound->next.binding;
    bool is_absolute = !control_is_button(binding->kind) && binding->encoder == ENCODER_NONE;
    bound->next.knob = knob_at(target->ref);
    bound->next.position =
        is_absolute && binding->has_position ? binding_travel(binding, target) : UNKNOWN_POSITION;
    *ARRAY_APPEND(bound->items, bound->count) = bound->next;
}

static int compare_knobs(const void *first, const void *second) {
    uintptr_t knobs[2] = {(uintptr_t)((const BoundControl *)first)->knob,
                          (uintptr_t)((const BoundControl *)second)->knob};
    return (knobs[0] > knobs[1]) - (knobs[0] < knobs[1]);
}

static int compare_controls(const void *first, const void *second) {
    int order = compare_knobs(first, second);
    return order ? order
                 : ((const BoundControl *)second)->rank - ((const BoundControl *)first)->rank;
}

// True if the control is at hand, and this is the mapping that it plays through.
static bool is_in_force(const Mappings *mappings, const Mapping *mapping, const Binding *binding) {
    if (binding->kind == CONTROL_OSC || binding->kind == CONTROL_KEY) {
        return binding->kind == CONTROL_OSC &&
               (binding->has_position || mapping->origin != MAPPING_SHIPPED);
    }
    for (int i = 0; i < mappings->devices.count; i++) {
        const char *device = mappings->devices.items[i];
        if (text_starts_with(device, mapping->device) &&
            mappings_lead_to(mappings, mapping, binding, device, 1)) {
            return true;
        }
    }
    return false;
}

// Sorted by knob, with the foremost of each knob's first.
BoundControls bound_controls_find(const Mappings *mappings) {
    BoundControls bound = {0};
    for (const Mapping *mapping = mappings->items; mapping < mappings->items + mappings->count;
         mapping++) {
        for (const Binding *binding = mapping->bindings;
             binding < mapping->bindings + mapping->count; binding++) {
            if (binding->to && !binding->value && is_in_force(mappings, mapping, binding)) {
                bound.next = (BoundControl){
                    .binding = binding, .rank = 2 * (int)mapping->origin + binding->has_position};
                address_walk(mappings->addresses, binding->to, add_control, &bound);
            }
        }
    }
    if (bound.count > 0) {
        qsort(bound.items, (size_t)bound.count, sizeof(BoundControl), compare_controls);
    }
    return bound;
}

const BoundControl *bound_controls_foremost(const BoundControls *bound, const Knob *knob) {
    const BoundControl *control =
        bound->count ? bsearch(&(BoundControl){.knob = knob}, bound->items, (size_t)bound->count,
                               sizeof(BoundControl), compare_knobs)
                     : NULL;
    while (control && control > bound->items && control[-1].knob == knob) {
        control--;
    }
    return control;
}
