#include "app/opening.h"

#include "app/commands.h"
#include "app/setup.h"
#include "base/log.h"

// By then the scenes have been changed twice over, so a value is the likelier cause.
enum { QUICK_CRASHES_BEFORE_DEFAULTS = 6 };

static json_t *load_last_show(const char *path) {
    json_error_t error;
    json_t *checkpoint = json_load_file(path, 0, &error);
    json_int_t format = json_integer_value(json_object_get(checkpoint, "format"));
    if (format == CHECKPOINT_FORMAT) {
        return checkpoint;
    }
    log_line("--resume: starting afresh, as %s %s", path,
             !file_exists(path)           ? "does not exist"
             : format > CHECKPOINT_FORMAT ? "is from a newer myxo"
                                          : "is damaged");
    json_decref(checkpoint);
    return NULL;
}

// Or the show would look restored, and be listening to the wrong input.
static void recall_flags(const json_t *checkpoint, const TextList *given) {
    TextBuilder missing = {0};
    size_t index = 0;
    json_t *flag = NULL;
    json_array_foreach(json_object_get(checkpoint, "flags"), index, flag) {
        const char *name = json_string_value(flag);
        if (name && !text_list_has(given, name) && !text_same(name, "--set")) {
            text_append(&missing, " %s", name);
        }
    }
    if (missing.chars) {
        log_line("--resume brings back no flags, and the last show also had%s", missing.chars);
    }
    free(missing.chars);
}

static TextList copy_of(const TextList *list) {
    TextList copy = {0};
    for (int i = 0; i < list->count; i++) {
        text_list_add(&copy, text_copy(list->items[i]));
    }
    return copy;
}

Opening opening_plan(const Options *options, const Lifeline *lifeline, const char *state_path) {
    json_t *checkpoint = json_loads(lifeline_checkpoint(lifeline), 0, NULL);
    bool is_restart = checkpoint != NULL;
    if (!is_restart && options->resume) {
        checkpoint = load_last_show(state_path);
        recall_flags(checkpoint, &options->flags);
    }
    Opening opening = {
        .seed = (uint32_t)options->seed,
        .folder = path_canonical("."),
        .operands = copy_of(&options->operands),
        .mappings = copy_of(&options->mappings),
        .assignments = copy_of(&options->assignments),
        .checkpoint =
            checkpoint ? memory_checked(json_dumps(checkpoint, JSON_COMPACT)) : text_copy(""),
        .restoring = {is_restart && lifeline->blames_scenes,
                      lifeline->quick_crashes >= QUICK_CRASHES_BEFORE_DEFAULTS, is_restart},
        .beat = lifeline->beat,
        .beat_time = lifeline->beat_time,
        .frames = lifeline->frames,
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
