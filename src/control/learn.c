#include "control/learn.h"

#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "control/controls.h"
#include "control/mapping_edit.h"
#include "control/mapping_file.h"
#include "scene/address.h"

enum { LEARN_ARM, LEARN_CANCEL, LEARN_UNDO, LEARN_STATUS };
static const Param ROWS[] = {
    [LEARN_ARM] = {"arm", PARAM_TEXT,
                   .help =
                       "An address, or ADDRESS=VALUE, to bind to the next control that is moved"},
    [LEARN_CANCEL] = {"cancel", PARAM_TRIGGER, .help = "Stop waiting for a control"},
    [LEARN_UNDO] = {"undo", PARAM_TRIGGER, .help = "Take back the last binding that was learned"},
    [LEARN_STATUS] = {"status", PARAM_TEXT, .help = "What learning did last",
                      .flags = PARAM_READ_ONLY},
};

static void forget_last(Learn *learn) {
    LearnedBinding *last = &learn->learned[--learn->learned_count];
    free(last->path);
    free(last->before.bytes);
}

void learn_free(Learn *learn) {
    while (learn->learned_count > 0) {
        forget_last(learn);
    }
    free(learn->learned);
    free(learn->folder);
}

static void report(Learn *learn, const char *status) {
    knobs_set_text(&learn->knobs, LEARN_STATUS, "%s", status);
    log_limited("learn: %s", status);
}

// The show has it at once, whatever becomes of the save.
static bool adopt(Learn *learn, const char *path, FileText before, FileText text,
                  Command *command) {
    Problems problems = {0};
    mappings_load(learn->mappings, path, text, MAPPING_OF_USER, &problems);
    if (problems.count > 0) {
        text_list_remove(&learn->mappings->broken, path); // it is our text that is, not the file
        return problems_to_reason(&problems, &command->note);
    }
    outlets_save(learn->outlets, (Save){FILE_MAPPING, path, before, .after = text}, command);
    return true;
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
    Reason *reason = &command->note;
    if (learn->learned_count == 0) {
        return refuse(reason, "nothing has been learned");
    }
    const LearnedBinding *last = &learn->learned[learn->learned_count - 1];
    if (text_list_has(&learn->mappings->broken, last->path) ||
        hash_text(mappings_find(learn->mappings, last->path)->text.bytes) != last->after) {
        return refuse(reason, "%s has been edited since; change it there", last->path);
    }
    text_put(reason->text, sizeof reason->text, "undone");
    FileText present = file_text_copy(mappings_find(learn->mappings, last->path)->text);
    bool ok = adopt(learn, last->path, present, last->before, command);
    free(present.bytes);
    forget_last(learn);
    report(learn, reason->text);
    return ok;
}

static void disarm(Learn *learn) {
    knobs_set_text(&learn->knobs, LEARN_ARM, "%s", "");
    outlets_reply(learn->outlets, &learn->arming, false);
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    Learn *learn = target->context;
    if (target->ref.index != LEARN_ARM) {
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
    *learn = (Learn){mappings, .outlets = outlets};
    addresses_add(addresses, (Group){"learn", &learn->knobs, &BEHAVIOUR, .context = learn},
                  (ParamTable)PARAM_TABLE(ROWS));
}

static const char *present_target(const Learn *learn, const Control *control) {
    const Mapping *mapping = mappings_choose(learn->mappings, control);
    for (int i = 0; mapping && i < mapping->count; i++) {
        const Binding *binding = &mapping->bindings[i];
        if (binding_matches(binding, control) && !binding->needs_shift) {
            return binding->to ? binding->to : "shift";
        }
    }
    return NULL;
}

static void bind(Learn *learn, const Control *control, Encoder encoder, const char *address) {
    const char *conflict = present_target(learn, control);
    Reason *note = &learn->arming.note;
    text_put(note->text, sizeof note->text, "bound %s%s%s", address,
             conflict ? ", in place of " : "", conflict ? conflict : "");
    MappingEdit edit = {0};
    if (mapping_edit_bind(learn->mappings, learn->folder, control, encoder, address, &edit, note) &&
        adopt(learn, edit.path, edit.before, edit.after, &learn->arming)) {
        *ARRAY_APPEND(learn->learned, learn->learned_count) =
            (LearnedBinding){edit.path, edit.before, hash_text(edit.after.bytes)};
    } else {
        free(edit.path);
        free(edit.before.bytes);
    }
    free(edit.after.bytes);
    report(learn, note->text);
}

void learn_hear_saved(Learn *learn, const SaveResult *result) {
    bool is_armed = learn->knobs.knob[LEARN_ARM].base.text[0];
    if (!is_armed) {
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
