#include "engine/setup.h"

#include <string.h>

#include "base/log.h"
#include "cli/commands.h"
#include "engine/library.h"
#include "render/quality.h"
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
            return EXIT_WRONG_CALL;
        }
    }
    return EXIT_OK;
}

static bool is_for_venue(const Options *options) {
    return options->command == COMMAND_PLAY || options->command == COMMAND_DOCTOR;
}

void setup_overrule_settings(Show *show, const Options *options) {
    if (options->audio) {
        knobs_set_text(&show->listening, LISTENING_INPUT, "%s", "");
    }
    if (!is_for_venue(options)) {
        knobs_free(&show->projector);
        knobs_init(&show->projector, PROJECTOR_PARAMS);
        ParamTable listening = show->listening.table;
        knobs_free(&show->listening);
        knobs_init(&show->listening, listening);
    }
}

// False if anything that was asked for is wrong, which is reported.
static bool load_library(Show *show, const TextList *operands, const Options *options) {
    Problems problems = {0};
    show->seed = (uint32_t)options->seed;
    library_load_settings(show);
    setup_overrule_settings(show, options);
    library_load_scenes(show);
    for (int i = 0; i < operands->count; i++) {
        library_add_to_set(show, operands->items[i], &problems);
    }
    if (operands->count == 0) {
        library_build_default_set(show, &problems);
    }
    if (is_for_venue(options)) {
        library_load_mappings(show, &options->mappings, &problems);
    }
    return !problems_report(&problems);
}

void setup_show_anyhow(Show *show, const TextList *operands, const Options *options) {
    load_library(show, operands, options);
}

int setup_show(Show *show, const TextList *operands, const Options *options) {
    if (!load_library(show, operands, options)) {
        if (options->command == COMMAND_PLAY && show->catalog.set_count == 0) {
            log_line("there is nothing to play; 'myxo --help' lists the commands");
        }
        return EXIT_FAILED;
    }
    show_cue_neighbour(show, &show->decks[0], 1);
    if (show->decks[0].place < 0) {
        log_line("none of the scenes can be played");
        return EXIT_FAILED;
    }
    return setup_apply_assignments(show, options);
}

float setup_quality(const Options *options, Size frame) {
    if (options->quality == AUTOMATIC_QUALITY) {
        return quality_automatic(frame, gpu_is_software());
    }
    return options->quality == UNSAID_QUALITY ? 1 : (float)options->quality;
}

const char *setup_wanted_display(const Show *show, const Options *options) {
    const char *saved = show->settings.display;
    return options->display || !saved[0] ? options->display : saved;
}
