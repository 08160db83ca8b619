#include "engine/opening.h"

#include "base/log.h"
#include "cli/commands.h"
#include "cli/resume.h"
#include "engine/setup.h"

// By then the scenes have been changed twice over, so a value is the likelier cause.
enum { QUICK_CRASHES_BEFORE_DEFAULTS = 6 };

static TextList copy_of(const TextList *list) {
    TextList copy = {0};
    for (int i = 0; i < list->count; i++) {
        text_list_add(&copy, text_copy(list->items[i]));
    }
    return copy;
}

Opening opening_plan(const Options *options, const SharedState *shared) {
    json_t *checkpoint = json_loads(shared_state_checkpoint(shared), 0, NULL);
    bool is_restart = checkpoint != NULL;
    Reason reason;
    if (!is_restart && options->resume && !(checkpoint = resume_load(&reason))) {
        log_line("--resume: starting afresh, as %s", reason.text);
    }
    Opening opening = {
        .seed = (uint32_t)options->seed,
        .folder = path_canonical("."),
        .operands = copy_of(&options->operands),
        .mappings = copy_of(&options->mappings),
        .assignments = copy_of(&options->assignments),
        .checkpoint =
            checkpoint ? memory_checked(json_dumps(checkpoint, JSON_COMPACT)) : text_copy(""),
        .restoring = {is_restart && shared->blames_scenes,
                      shared->quick_crashes >= QUICK_CRASHES_BEFORE_DEFAULTS, is_restart},
        .beat = shared->beat,
        .beat_time = shared->beat_time,
        .frames = shared->frames,
    };
    const json_t *set = options->operands.count ? NULL : json_object_get(checkpoint, "set");
    for (size_t i = 0; i < json_array_size(set); i++) {
        const char *operand = json_string_value(json_array_get(set, i));
        text_list_add(&opening.operands, text_copy(operand ? operand : ""));
    }
    json_decref(checkpoint);
    return opening;
}

// A restart has the flags' values in its checkpoint. After --resume, they come on top.
int opening_set_up(const Opening *opening, const char *audio, Show *show) {
    Options options = {COMMAND_PLAY, .seed = opening->seed, .audio = audio,
                       .mappings = opening->mappings, .assignments = opening->assignments};
    json_t *checkpoint = json_loads(opening->checkpoint, 0, NULL);
    if (!checkpoint) {
        return setup_show(show, &opening->operands, &options);
    }
    setup_show_anyhow(show, &opening->operands, &options);
    checkpoint_restore(show, checkpoint, opening->restoring);
    json_decref(checkpoint);
    if (!opening->restoring.is_restart) {
        setup_overrule_settings(show, &options);
        return setup_apply_assignments(show, &options);
    }
    show->tempo.beat = opening->beat;
    show->tempo.time = opening->beat_time;
    show->frames = opening->frames;
    show->ticks_to_fade_in = FADE_IN_TICKS;
    return EXIT_OK;
}
