#include "control/controls.h"

#include "base/hash.h"
#include "base/maths.h"
#include "control/gesture.h"
#include "show/message.h"

static void put_back(void *value, const Target *target) {
    target_restore(target, value);
}

static void release(const Addresses *addresses, Binding *binding) {
    for (HeldValue *held = binding->held_values; binding->held_count > 0;
         binding->held_count--, held++) {
        address_walk(addresses, held->address, put_back, &held->value);
        param_value_free(&held->value);
    }
    binding->is_held = false;
}

static void abandon(const Addresses *addresses, Mapping *mapping, Binding *binding) {
    mapping->is_shifted = mapping->is_shifted && binding->mode != MODE_SHIFT;
    release(addresses, binding);
    binding->has_position = false;
}

void controls_release_mapping(const Addresses *addresses, Mapping *mapping) {
    for (int i = 0; i < mapping->count; i++) {
        abandon(addresses, mapping, &mapping->bindings[i]);
    }
}

// One mapping may play several devices, and keys too.
void controls_release_device(Mappings *mappings, const char *device) {
    uint32_t mover = hash_text(device);
    for (int i = 0; i < mappings->count; i++) {
        Mapping *mapping = &mappings->items[i];
        for (int j = 0; j < mapping->count; j++) {
            if (mapping->bindings[j].mover == mover) {
                abandon(mappings->addresses, mapping, &mapping->bindings[j]);
            }
        }
    }
}

// A 14-bit control sends its coarse half first, and that clears the fine half.
static float position_of(const Binding *binding, const Control *control) {
    if (!binding->is_fine) {
        return control->position[0];
    }
    int byte = control_byte(control);
    int coarse = (int)lroundf(binding->position * 16383) & ~127;
    return (float)(control->number == binding->number ? byte << 7 : coarse | byte) / 16383;
}

static void perform(const Addresses *addresses, Gesture *gesture) {
    const char *to = gesture->binding->to;

    if (address_walk(addresses, to, gesture_perform, gesture) == 0 && !pattern_has_wildcards(to)) {
        address_refuse(addresses, to, &gesture->command->failure);
    }
}

// A binding of the other shift layer only keeps track of the control->
static void play_binding(const Addresses *addresses, Gesture gesture, Mapping *mapping,
                         bool is_active) {
    Binding *binding = gesture.binding;
    bool is_button = control_is_button(binding->kind);
    gesture.position = position_of(binding, gesture.control);
    bool is_down = is_button ? gesture.position > 0 : gesture.position >= 0.5f;
    // Some buttons never send their release, only the same value again. A knob never does that.
    bool is_again = is_button || gesture.position == binding->position;
    gesture.is_press = is_down && (!binding->is_held || is_again);
    if (binding->mode == MODE_SHIFT) {
        mapping->is_shifted = is_down;
    } else if (is_active && (!gesture.control->is_repeat || binding->step != 0)) {
        perform(addresses, &gesture);
    }
    if (!is_down && binding->is_held && binding->kind == CONTROL_NOTE) {
        binding->shown = 0; // some buttons darken their own light as they come up
    }
    if (!is_down) {
        release(addresses, binding);
    }
    binding->is_held = is_down && (is_active || binding->is_held);
    binding->position = gesture.position;
    binding->has_position = true;
    binding->mover = hash_text(gesture.control->name);
}

// A control with no shifted binding plays as usual while shift is held.
static bool plays_shifted(const Mapping *mapping, const Control *control) {
    for (int i = 0; mapping->is_shifted && i < mapping->count; i++) {
        if (mapping->bindings[i].needs_shift && binding_matches(&mapping->bindings[i], control)) {
            return true;
        }
    }
    return false;
}

bool controls_play(Mappings *mappings, const Control *control, Command *command) {
    Mapping *mapping = mappings_choose(mappings, control);
    if (!mapping) {
        return false;
    }
    bool is_shifted = plays_shifted(mapping, control);
    mapping->heard_channel = control->channel ? control->channel : mapping->heard_channel;
    for (int i = 0; i < mapping->count; i++) {
        Binding *binding = &mapping->bindings[i];
        if (binding_matches(binding, control)) {
            play_binding(mappings->addresses, (Gesture){command, control, .binding = binding},
                         mapping, binding->needs_shift == is_shifted);
        }
    }
    return true;
}

bool control_of_message(const Message *message, Control *control) {
    float position = 1;
    bool is_words = message->text && message->number_count == 0;
    if ((is_words && !message_word_as_number(message->text, &position)) ||
        message->number_count > PARAM_MOST_PARTS) {
        return false;
    }
    *control =
        (Control){.kind = CONTROL_OSC, .position = {clamp(position, 0, 1)}, .position_count = 1};
    text_put(control->name, sizeof control->name, "%s", message->address);
    for (int i = 0; i < message->number_count; i++) {
        if (!isfinite(message->numbers[i])) {
            return false;
        }
        control->position[i] = clamp(message->numbers[i], 0, 1);
        control->position_count = i + 1;
    }
    return true;
}
