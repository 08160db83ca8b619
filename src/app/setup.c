#include "app/setup.h"

#include <string.h>

#include "app/commands.h"
#include "app/library.h"
#include "base/log.h"
#include "show/cue.h"
#include "show/message.h"

static bool assign(Show *show, const char *assignment, Reason *reason) {
    Message message = {0};
    size_t length = strcspn(assignment, "=");
    const char *value = assignment + length + (assignment[length] == '=');
    if (!text_put(message.address, sizeof message.address, "%.*s", (int)length, assignment) ||
        !text_put(message.text, sizeof message.text, "%s", value)) {
        return refuse(reason, "an address or a value is over the limit of %d bytes",
                      ADDRESS_SIZE - 1);
    }
    return show_message(show, &message, reason);
}

int setup_apply_assignments(Show *show, const Options *options) {
    for (int i = 0; i < options->assignments.count; i++) {
        Reason reason;
        if (!assign(show, options->assignments.items[i], &reason)) {
            log_line("--set: %s", reason.text);
            return STATUS_WRONG_CALL;
        }
    }
    return STATUS_OK;
}

int setup_show(Show *show, const TextList *operands, const Options *options) {
    Problems problems = {0};
    show->seed = (uint32_t)options->seed;
    library_load_settings(show);
    library_load_scenes(show);
    for (int i = 0; i < operands->count; i++) {
        library_add_to_set(show, operands->items[i], &problems);
    }
    if (operands->count == 0) {
        library_build_default_set(show, &problems);
    }
    if (options->command == COMMAND_PLAY) {
        library_load_mappings(show, &options->mappings, &problems);
    }
    if (problems_report(&problems)) {
        if (options->command == COMMAND_PLAY && show->catalog.set_count == 0) {
            log_line("there is nothing to play; 'myxo --help' lists the commands");
        }
        return STATUS_FAILED;
    }
    show_cue_neighbour(show, &show->decks[0], 1);
    if (show->decks[0].place < 0) {
        log_line("none of the scenes can be played");
        return STATUS_FAILED;
    }
    return setup_apply_assignments(show, options);
}
