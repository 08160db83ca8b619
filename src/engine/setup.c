#include "engine/setup.h"

#include <string.h>

#include "base/exit_status.h"
#include "base/log.h"
#include "engine/library.h"
#include "show/cue.h"

int setup_apply_assignments(Instrument *instrument, const TextList *assignments) {
    bool ok = true;
    for (int i = 0; ok && i < assignments->count; i++) {
        const char *assignment = assignments->items[i];
        size_t length = strcspn(assignment, "=");
        char *address = text_format("%.*s", (int)length, assignment);
        Reason reason;
        ok = instrument_set(instrument, address, assignment + length + (assignment[length] == '='),
                            &reason);
        if (!ok) {
            log_line("--set: %s", reason.text);
        }
        free(address);
    }
    return ok ? EXIT_OK : EXIT_WRONG_CALL;
}

static void overrule_settings(Show *show, const ShowPlan *plan) {
    if (plan->has_own_input) {
        knobs_set_text(&show->listening.knobs, LISTENING_INPUT, "%s", "");
    }
    if (!plan->is_for_venue) {
        settings_forget_venue(&show->settings);
    }
}

bool setup_load_files(Instrument *instrument, const ShowPlan *plan) {
    Show *show = &instrument->show;
    Problems problems = {0};
    show->seed = plan->seed;
    library_load_settings(&show->settings);
    overrule_settings(show, plan);
    library_load_scenes(&show->catalog);
    for (int i = 0; i < plan->operands.count; i++) {
        library_add_to_set(show, plan->operands.items[i], &problems);
    }
    if (plan->operands.count == 0) {
        library_build_default_set(show, &problems);
    }
    if (plan->is_for_venue) {
        library_load_mappings(&instrument->mappings, &instrument->learn, &plan->mappings,
                              &problems);
    }
    return !problems_report(&problems);
}

int setup_show(Instrument *instrument, const ShowPlan *plan) {
    Deck *first = &instrument->show.mixer.decks[0];
    if (!setup_load_files(instrument, plan)) {
        if (plan->is_for_venue && first->catalog->set_count == 0) {
            log_line("there is nothing to play; 'myxo --help' lists the commands");
        }
        return EXIT_FAILED;
    }
    cue_neighbour(first, 1);
    if (first->place < 0) {
        log_line("none of the scenes can be played");
        return EXIT_FAILED;
    }
    return setup_apply_assignments(instrument, &plan->assignments);
}

// A restart has the assignments' values in its checkpoint. After --resume, they come on top.
int setup_opening(Instrument *instrument, const Opening *opening, bool has_own_input) {
    ShowPlan plan = {opening->seed,        opening->operands,    opening->mappings,
                     opening->assignments, .is_for_venue = true, .has_own_input = has_own_input};
    json_t *checkpoint = json_loads(opening->checkpoint, 0, NULL);
    if (!checkpoint) {
        return setup_show(instrument, &plan);
    }
    setup_load_files(instrument, &plan); // it goes on, whatever has become of them
    checkpoint_restore(&instrument->show, checkpoint, opening->restoring);
    json_decref(checkpoint);
    if (opening->restoring.is_restart) {
        return EXIT_OK;
    }
    overrule_settings(&instrument->show, &plan);
    return setup_apply_assignments(instrument, &plan.assignments);
}
