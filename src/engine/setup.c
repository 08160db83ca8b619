#include "engine/setup.h"

#include <string.h>

#include "base/exit_status.h"
#include "base/log.h"
#include "engine/gather.h"
#include "engine/set_restore.h"
#include "param/value_text.h"
#include "show/cue.h"

// A knob's messages are clamped in silence, but a number that was typed deserves a word.
static void tell_of_clamping(void *text, const Target *target) {
    const Param *param = knob_param(target->ref);
    ParamValue value;
    Reason reason;
    if (!target->is_norm && (param->type == PARAM_FLOAT || param->type == PARAM_INT) &&
        param_parse(param, text, &value, &reason) && !param_check_range(param, &value, &reason)) {
        log_line("--set: %s: %s; using the nearest that it takes", target->address, reason.text);
    }
}

int setup_apply_assignments(Instrument *instrument, const TextList *assignments) {
    bool ok = true;
    for (int i = 0; ok && i < assignments->count; i++) {
        const char *assignment = assignments->items[i];
        size_t length = strcspn(assignment, "=");
        char *address = text_format("%.*s", (int)length, assignment);
        Reason reason;
        char *value = assignments->items[i] + length + (assignment[length] == '=');
        ok = instrument_set(instrument, address, value, &reason);
        if (ok) {
            address_walk(&instrument->show.addresses, address, tell_of_clamping, value);
        } else {
            log_line("--set: %s", reason.text);
        }
        free(address);
    }
    return ok ? EXIT_OK : EXIT_WRONG_CALL;
}

static void overrule_settings(Show *show, const ShowPlan *plan) {
    if (plan->has_own_input) {
        show->listening.has_own_input = true;
        knobs_set_text(&show->listening.knobs, LISTENING_INPUT, "%s", "");
    }
    if (!plan->is_for_venue) {
        settings_forget_venue(&show->settings, plan->has_stage);
    }
}

bool setup_load_files(Instrument *instrument, const ShowPlan *plan) {
    Show *show = &instrument->show;
    Problems problems = {0};
    show->seed = plan->seed;
    gather_settings(&show->settings);
    overrule_settings(show, plan);
    gather_scenes(&show->catalog);
    bool is_demo = plan->operands.count == 1 &&
                   gather_demo(show, plan->operands.items[0], plan->is_for_venue, &problems);
    for (int i = 0; i < plan->operands.count && !is_demo; i++) {
        gather_operand(show, plan->operands.items[i], plan->is_for_venue, &problems);
    }
    if (plan->operands.count == 0) {
        gather_default_set(show, &problems);
    }
    gather_sets(show);
    if (plan->is_for_venue) {
        gather_mappings(&instrument->mappings, &instrument->learn, &plan->mappings, &problems);
    }
    return !problems_report(&problems);
}

int setup_first_scene(Instrument *instrument, const ShowPlan *plan) {
    Deck *first = &instrument->show.mixer.decks[0];
    cue_neighbour(first, 1);
    if (first->place < 0) {
        log_line("none of the scenes can be played");
        return EXIT_FAILED;
    }
    return setup_apply_assignments(instrument, &plan->assignments);
}

int setup_show(Instrument *instrument, const ShowPlan *plan) {
    if (setup_load_files(instrument, plan)) {
        return setup_first_scene(instrument, plan);
    }
    if (plan->is_for_venue && instrument->show.catalog.set_count == 0) {
        log_line("there is nothing to play; 'myxo --help' lists the commands");
    }
    return EXIT_FAILED;
}

// A --resume that names other scenes or sets plays those.
static bool has_same_operands(const Opening *opening, const json_t *checkpoint,
                              RecordedReads *reads) {
    const json_t *set = json_object_get(checkpoint, "set");
    bool is_same = json_array_size(set) == (size_t)opening->operands.count;
    for (int i = 0; is_same && i < opening->operands.count; i++) {
        const char *kept = json_string_value(json_array_get(set, (size_t)i));
        char *path = recorded_path_canonical(reads, opening->operands.items[i]);
        is_same =
            kept && (strcmp(kept, path) == 0 || strcmp(kept, opening->operands.items[i]) == 0);
        free(path);
    }
    return is_same;
}

// A restart has the assignments' values in its checkpoint. After --resume, they come on top.
int setup_opening(Instrument *instrument, const Opening *opening, bool has_own_input) {
    ShowPlan plan = {opening->seed,        opening->operands,    opening->mappings,
                     opening->assignments, .is_for_venue = true, .has_own_input = has_own_input};
    instrument->show.sequencer.is_live = true;
    json_t *checkpoint = json_loads(opening->checkpoint, 0, NULL);
    if (!checkpoint) {
        return setup_show(instrument, &plan);
    }
    setup_load_files(instrument, &plan); // it goes on, whatever has become of them
    Restoring how = opening->restoring;
    how.has_same_set = how.is_restart ||
                       has_same_operands(opening, checkpoint, instrument->show.catalog.nodes.reads);
    if (how.has_same_set) {
        set_restore(&instrument->show.sets, checkpoint, how.is_restart);
    }
    checkpoint_restore(&instrument->show, checkpoint, how);
    json_decref(checkpoint);
    if (how.is_restart) {
        return EXIT_OK;
    }
    overrule_settings(&instrument->show, &plan);
    return setup_apply_assignments(instrument, &plan.assignments);
}
