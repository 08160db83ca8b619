#include "control/learn.h"

#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "control/mapping_edit.h"
#include "control/mapping_file.h"
#include "show/address.h"

static const Param ROWS[] = {
    [LEARN_ARM] = {"arm", PARAM_TEXT,
                   .help =
                       "An address, or ADDRESS=VALUE, to bind to the next control that is moved"},
    [LEARN_CANCEL] = {"cancel", PARAM_TRIGGER, .help = "Stop waiting for a control"},
    [LEARN_UNDO] = {"undo", PARAM_TRIGGER, .help = "Take back the last binding that was learned"},
    [LEARN_STATUS] = {"status", PARAM_TEXT, .help = "What learning did last",
                      .flags = PARAM_READ_ONLY},
};

void learn_init(Learn *learn) {
    *learn = (Learn){0};
    knobs_init(&learn->knobs, (ParamTable)PARAM_TABLE(ROWS));
}

static void forget_last(Learn *learn) {
    Lesson *lesson = &learn->lessons[--learn->lesson_count];
    free(lesson->path);
    free(lesson->before.bytes);
}

void learn_free(Learn *learn) {
    while (learn->lesson_count > 0) {
        forget_last(learn);
    }
    free(learn->lessons);
    free(learn->folder);
    knobs_free(&learn->knobs);
}

static void report(Learn *learn, const char *status) {
    knobs_set_text(&learn->knobs, LEARN_STATUS, "%s", status);
    log_limited("learn: %s", status);
}

// The show has it at once, whatever becomes of the save.
static bool adopt(Show *show, const char *path, FileText text, Reason *reason) {
    Problems problems = {0};
    show_load_mapping(show, path, text, MAPPING_OF_USER, &problems);
    if (problems.count > 0) {
        text_list_remove(&show->mappings.broken, path); // it is our text that is, not the file
        return problems_to_reason(&problems, reason);
    }
    if (show->outlets.save) {
        show->outlets.save(show->outlets.context, FILE_MAPPING, path, text);
    }
    return true;
}

static void note_closed(void *is_closed, const Target *target) {
    *(bool *)is_closed |= (knob_param(target->ref)->flags & (PARAM_READ_ONLY | PARAM_LOCAL)) != 0;
}

static bool arm(Show *show, const char *wish, Reason *reason) {
    char address[ADDRESS_SIZE];
    text_put(address, sizeof address, "%.*s", (int)strcspn(wish, "="), wish);
    bool is_closed = false;
    if (address[0] != '/') {
        return refuse(reason, "needs an address, as text");
    }
    if (address_walk(show, address, note_closed, &is_closed) == 0) {
        return address_refuse(show, address, reason);
    }
    if (is_closed) {
        return refuse(reason, "%s cannot be learned", address);
    }
    show->learn.recognizer = (Recognizer){0};
    knobs_set_text(&show->learn.knobs, LEARN_ARM, "%s", wish);
    report(&show->learn, "move a control; turn an endless encoder right, then left");
    return true;
}

static bool undo(Show *show, Reason *reason) {
    Learn *learn = &show->learn;
    if (learn->lesson_count == 0) {
        return refuse(reason, "nothing has been learned");
    }
    const Lesson *lesson = &learn->lessons[learn->lesson_count - 1];
    if (text_list_has(&show->mappings.broken, lesson->path) ||
        hash_text(mappings_find(&show->mappings, lesson->path)->text.bytes) != lesson->after) {
        return refuse(reason, "%s has been edited since; change it there", lesson->path);
    }
    bool ok = adopt(show, lesson->path, lesson->before, reason);
    forget_last(learn);
    report(learn, ok ? "undone" : reason->text);
    return ok;
}

bool learn_touch(Show *show, int index, const char *text, Reason *reason) {
    if (index == LEARN_ARM) {
        bool is_armed = arm(show, text, reason);
        if (!is_armed) {
            knobs_set_text(&show->learn.knobs, LEARN_STATUS, "%s", reason->text);
        }
        return is_armed;
    }
    knobs_set_text(&show->learn.knobs, LEARN_ARM, "%s", "");
    return index == LEARN_CANCEL || undo(show, reason);
}

static const char *present_target(const Show *show, const Control *control) {
    const Mapping *mapping = mappings_choose(&show->mappings, control);
    for (int i = 0; mapping && i < mapping->count; i++) {
        const Binding *binding = &mapping->bindings[i];
        if (binding_matches(binding, control) && !binding->needs_shift) {
            return binding->to ? binding->to : "shift";
        }
    }
    return NULL;
}

static void bind(Show *show, const Control *control, Encoder encoder, const char *address) {
    Learn *learn = &show->learn;
    const char *conflict = present_target(show, control);
    char *status = text_format("bound %s%s%s", address, conflict ? ", in place of " : "",
                               conflict ? conflict : "");
    MappingEdit edit = {0};
    Reason reason;
    if (mapping_edit_bind(show, control, encoder, address, &edit, &reason) &&
        adopt(show, edit.path, edit.after, &reason)) {
        *ARRAY_APPEND(learn->lessons, learn->lesson_count) =
            (Lesson){edit.path, edit.before, hash_text(edit.after.bytes)};
        report(learn, status);
    } else {
        report(learn, reason.text);
        free(edit.path);
        free(edit.before.bytes);
    }
    free(edit.after.bytes);
    free(status);
}

bool learn_hear(Show *show, const Control *control) {
    Learn *learn = &show->learn;
    const char *address = learn->knobs.knob[LEARN_ARM].base.text;
    bool is_release = control_is_button(control->kind) && control->position[0] == 0;
    bool is_our_own = control->kind == CONTROL_OSC && address[0] &&
                      address_walk(show, control->name, NULL, NULL) > 0;
    if (!address[0] || control->kind == CONTROL_KEY || is_release || is_our_own) {
        return false;
    }
    Encoder encoder = ENCODER_NONE;
    if (recognizer_see(&learn->recognizer, control, &encoder)) {
        bind(show, control, encoder, address);
        knobs_set_text(&learn->knobs, LEARN_ARM, "%s", "");
    }
    return true;
}
