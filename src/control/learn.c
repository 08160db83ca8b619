#include "control/learn.h"

#include <string.h>

#include "base/log.h"
#include "control/binding_commands.h"
#include "control/bound_controls.h"
#include "control/control_names.h"
#include "control/controls.h"
#include "scene/address.h"

enum { LEARN_ARM, LEARN_CANCEL, LEARN_UNDO, LEARN_STATUS };
static const Param ROWS[] = {
    [LEARN_ARM] = {"arm", PARAM_TEXT,
                   .help =
                       "An address, or ADDRESS=VALUE, to bind to the next control that is moved"},
    [LEARN_CANCEL] = {"cancel", PARAM_TRIGGER, .help = "Stop waiting for a control"},
    [LEARN_UNDO] = {"undo", PARAM_TRIGGER,
                    .help = "Take back the last binding that was learned, changed or removed"},
    [LEARN_STATUS] = {"status", PARAM_TEXT, .help = "What learning did last",
                      .flags = PARAM_READ_ONLY},
};

void learn_free(Learn *learn) {
    mapping_history_free(&learn->history);
    free(learn->folder);
}

bool learn_is_armed(const Learn *learn) {
    return learn->knobs.knob[LEARN_ARM].base.text[0];
}

static void report(Learn *learn, const char *status) {
    knobs_set_text(&learn->knobs, LEARN_STATUS, "%s", status);
    log_limited("learn: %s", status);
}

static void note_closed(void *is_closed, const Target *target) {
    *(bool *)is_closed |= (knob_param(target->ref)->flags & (PARAM_READ_ONLY | PARAM_LOCAL)) != 0;
}

static bool arm(Learn *learn, const char *wish, Reason *reason) {
    char address[ADDRESS_SIZE];
    text_put(address, sizeof address, "%.*s", (int)strcspn(wish, "="), wish);
    bool is_closed = false;
    if (address[0] != '/') {
        return refuse(reason, "needs an address, as text");
    }
    if (address_walk(learn->mappings->addresses, address, note_closed, &is_closed) == 0) {
        return address_refuse(learn->mappings->addresses, address, reason);
    }
    if (is_closed) {
        return refuse(reason, "%s cannot be learned", address);
    }
    for (int i = 0; i < learn->mappings->count; i++) { // a CC's release would come to us
        controls_release_mapping(learn->mappings, &learn->mappings->items[i]);
    }
    learn->detector = (Detector){0};
    knobs_set_text(&learn->knobs, LEARN_ARM, "%s", wish);
    report(learn, "move a control; turn an endless encoder right, then left");
    return true;
}

static bool undo(Learn *learn, Command *command) {
    bool ok = mapping_history_undo(&learn->history, command);
    if (ok) {
        report(learn, command->note.text);
    }
    return ok;
}

static void disarm(Learn *learn) {
    knobs_set_text(&learn->knobs, LEARN_ARM, "%s", "");
    outlets_reply(learn->outlets, &learn->arming, false);
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    Learn *learn = target->context;
    if (target->ref.index != LEARN_ARM) {
        if (learn_is_armed(learn)) {
            report(learn, "cancelled");
        }
        disarm(learn);
        return target->ref.index == LEARN_CANCEL || undo(learn, command);
    }
    if (!arm(learn, value->text, &command->note)) {
        knobs_set_text(&learn->knobs, LEARN_STATUS, "%s", command->note.text);
        return false;
    }
    outlets_reply(learn->outlets, &learn->arming, false);
    learn->arming = (Command){.ticket = command->ticket, .note = {"cancelled"}};
    command->ticket = (Ticket){0};
    return true;
}

void learn_init(Learn *learn, Mappings *mappings, const Outlets *outlets, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY | PARAM_TRANSIENT, .apply = apply};
    *learn = (Learn){mappings, .outlets = outlets, .history = {mappings, .outlets = outlets}};
    addresses_add(addresses, (Group){"learn", &learn->knobs, &BEHAVIOUR, .context = learn},
                  (ParamTable)PARAM_TABLE(ROWS));
    binding_commands_add(&learn->binding_knobs, &learn->history, addresses);
}

// NULL if the control plays nothing.
static const Binding *present_binding(const Learn *learn, const Control *control) {
    const Mapping *mapping = mappings_choose(learn->mappings, control);
    for (int i = 0; mapping && i < mapping->count; i++) {
        const Binding *binding = &mapping->bindings[i];
        if (binding_matches(binding, control) && !binding->needs_shift) {
            return binding;
        }
    }
    return NULL;
}

static void name_target(TextBuilder *words, const Binding *binding) {
    text_append(words, binding->value ? "%s (%s)" : "%s", binding->to ? binding->to : "shift",
                binding->value);
}

// The other controls that do what the new binding will, apart from the one that it replaces.
static void name_others(TextBuilder *words, const Learn *learn, const Binding *new_one,
                        const Binding *replaced) {
    KnobRef ref = address_find(learn->mappings->addresses, new_one->to);
    if (!ref.knobs) {
        return; // its scene has gone since it was armed
    }
    BoundControls all = {0};
    bound_controls_find(learn->mappings, &all);
    BoundControls others = bound_controls_of(&all, knob_at(ref));
    const char *lead = "; it is also played by ";
    for (int i = 0; i < others.count; i++) {
        const Binding *other = others.items[i].binding;
        bool has_same_value =
            !new_one->value || (other->value && text_same(other->value, new_one->value));
        const char *part = others.items[i].part;
        bool has_same_part = !part || ref.part == ALL_PARTS ||
                             text_same(part, param_part_name(knob_param(ref), ref.part));
        if (other != replaced && has_same_value && has_same_part) {
            text_append(words, "%s%s", lead, binding_name(other).text);
            lead = " and ";
        }
    }
    free(all.items);
}

static void describe_binding(const Learn *learn, const Control *control, const char *wish,
                             Reason *note) {
    char address[ADDRESS_SIZE];
    char *equals = strchr(wish, '=');
    text_put(address, sizeof address, "%.*s", (int)strcspn(wish, "="), wish);
    Binding new_one = {control->kind, .to = address, .value = equals ? equals + 1 : NULL};
    const Binding *replaced = present_binding(learn, control);
    TextBuilder words = {0};
    name_target(&words, &new_one);
    text_append(&words, " to %s", control_name(control).text);
    if (replaced) {
        text_append(&words, ", in place of ");
        name_target(&words, replaced);
    }
    name_others(&words, learn, &new_one, replaced);
    text_put(note->text, sizeof note->text, "bound %s", words.chars);
    free(words.chars);
}

static void bind(Learn *learn, const Control *control, Encoder encoder, const char *wish) {
    Reason *note = &learn->arming.note;
    describe_binding(learn, control, wish, note);
    MappingEdit edit = {0};
    if (mapping_edit_bind(learn->mappings, learn->folder, control, encoder, wish, &edit, note)) {
        mapping_history_do(&learn->history, &edit, &learn->arming);
    }
    mapping_edit_free(&edit);
    report(learn, note->text);
}

void learn_hear_saved(Learn *learn, const SaveResult *result) {
    if (!learn_is_armed(learn)) {
        knobs_set_text(&learn->knobs, LEARN_STATUS, "%s", result->note);
    }
}

bool learn_hear(Learn *learn, const Control *control) {
    const char *address = learn->knobs.knob[LEARN_ARM].base.text;
    bool is_release = control_is_button(control->kind) && control->position[0] == 0;
    bool is_our_own = control->kind == CONTROL_OSC && address[0] &&
                      address_walk(learn->mappings->addresses, control->name, NULL, NULL) > 0;
    if (!address[0] || control->kind == CONTROL_KEY || is_release || is_our_own) {
        return false;
    }
    Encoder encoder = ENCODER_NONE;
    if (detector_see(&learn->detector, control, &encoder)) {
        bind(learn, control, encoder, address);
        disarm(learn);
    }
    return true;
}
