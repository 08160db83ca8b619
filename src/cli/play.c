// myxo play: turns the flags into the plan of a live show.
#include "base/log.h"
#include "cli/commands.h"
#include "cli/resume.h"
#include "io/rocket/client.h"
#include "live/player.h"
#include "media/destination.h"

// By then the scenes have been changed twice over, so a value is the likelier cause.
enum { QUICK_CRASHES_BEFORE_DEFAULTS = 6 };

// Three flags are short for a --set, so that a journal and a checkpoint keep them as they do that.
static TextList list_assignments(const Options *options) {
    TextList assignments = text_list_copy(&options->assignments);
    if (options->link) {
        text_list_add(&assignments, text_copy("/tempo/link=on"));
    }
    if (options->midi_clock) {
        text_list_add(&assignments, text_format("/tempo/midi_clock=%s", options->midi_clock));
    }
    if (options->from > 0) { // last, as a PlayerPlan has it
        text_list_add(&assignments, text_format("/timeline/seconds=%.6f", options->from));
    }
    return assignments;
}

// A crash costs a journal its last frames. Counting on from its end keeps the numbers its replay's.
static int64_t frames_so_far(const Options *options, const SharedState *shared) {
    return options->journal && !shared->journal.has_failed
               ? journal_mark_end(&shared->journal).frames
               : shared->frames;
}

// After a restart it takes up the shared checkpoint; with --resume, the one on the disk.
static Opening plan_opening(const Options *options, const SharedState *shared) {
    json_t *checkpoint = json_loads(shared_state_checkpoint(shared), 0, NULL);
    bool is_restart = checkpoint != NULL;
    Reason reason;
    if (!is_restart && options->resume && !(checkpoint = resume_load(&reason))) {
        log_line("--resume: starting afresh, as %s", reason.text);
    }
    if (is_restart) {
        blame_write(checkpoint, shared->blame);
    }
    Opening opening = {
        .seed = (uint32_t)options->seed,
        .folder = path_canonical("."),
        .operands = text_list_copy(&options->operands),
        .mappings = text_list_copy(&options->mappings),
        .assignments = list_assignments(options),
        .checkpoint =
            checkpoint ? memory_checked(json_dumps(checkpoint, JSON_COMPACT)) : text_copy(""),
        .restoring = {is_restart && shared->blames_scenes,
                      shared->quick_crashes >= QUICK_CRASHES_BEFORE_DEFAULTS, is_restart,
                      shared->beat, shared->beat_time, .frames = frames_so_far(options, shared)},
    };
    const json_t *set = options->operands.count ? NULL : json_object_get(checkpoint, "set");
    for (size_t i = 0; i < json_array_size(set); i++) {
        const char *operand = json_string_value(json_array_get(set, i));
        text_list_add(&opening.operands, text_copy(operand ? operand : ""));
    }
    json_decref(checkpoint);
    return opening;
}

static PlayerPlan plan_player(const Options *options, const SharedState *shared) {
    WindowMode mode = options->windowed ? WINDOW_WINDOWED : WINDOW_FULLSCREEN;
    return (PlayerPlan){
        .opening = plan_opening(options, shared),
        // The checkpoint knows whether a recalled input had been changed since.
        .has_own_input = options_has(options, "--audio"),
        .has_from = options->from > 0,
        .loop = {options->headless ? WINDOW_HIDDEN : mode, options->display, options->size,
                 options->quality, options->seconds, options->clock, options->rocket != NULL},
        .inputs = {options->audio, options->audio_channels, (int)options->osc_port,
                   options->osc_allowed, options->osc_receivers, (int)options->panel_port,
                   options->lan, options->open_panel, .operands = options->operands,
                   .rocket = options->rocket},
        .capture = {options->record, options_has(options, "--record") && !shared->has_begun,
                    options->share, options->journal != NULL, options->clock},
        .checkpoint = {resume_path(), resume_describe_flags(options)},
        .journal = options->journal,
    };
}

int command_play(const Options *options, SharedState *shared) {
    Reason reason;
    if (options->headless && options->windowed) {
        return wrong_call("choose one of --headless and --windowed");
    }
    if (options->forgotten.count > 0 && !options->resume) {
        return wrong_call("--forget is for --resume");
    }
    if ((options->rocket && !rocket_check_editor(options->rocket, &reason)) ||
        (options->record && !destination_find(DESTINATION_RECORDING, options->record, &reason)) ||
        (options->share && !destination_find(DESTINATION_SHARE, options->share, &reason))) {
        return wrong_call(reason.text);
    }
    PlayerPlan plan = plan_player(options, shared);
    int status = player_play(&plan, shared);
    opening_free(&plan.opening);
    free(plan.checkpoint.path);
    json_decref(plan.checkpoint.flags);
    return status;
}
