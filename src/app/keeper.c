#include "app/keeper.h"

#include <SDL_mutex.h>
#include <string.h>

#include "app/commands.h"
#include "app/setup.h"
#include "base/log.h"
#include "base/worker.h"
#include "show/checkpoint.h"

static const double KEEP_SECONDS = 0.2, WRITE_SECONDS = 5;
// A bare `myxo` after a power cut is likelier a forgotten --resume than a new show.
static const double SECONDS_TO_RECONSIDER = 60;
// By then the scenes have been changed twice over, so a value is the likelier cause.
enum { QUICK_CRASHES_BEFORE_DEFAULTS = 6 };

struct Keeper {
    Show *show;
    Lifeline *lifeline;
    json_t *set; // the operands, as they can be found from any folder
    double due;
    double spares_file_until;
    char *path;
    Worker worker;
    SDL_mutex *lock; // guards the next
    char *unwritten;
};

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

static json_t *describe_set(const Catalog *catalog, const TextList *operands) {
    json_t *set = json_array();
    for (int i = 0; i < operands->count; i++) {
        const char *operand = operands->items[i];
        bool is_name = catalog_find_name(catalog, operand) >= 0 && !path_is_yaml(operand);
        char *found = is_name ? text_copy(operand) : path_canonical(operand);
        json_array_append_new(set, json_of_text(found));
        free(found);
    }
    return set;
}

static TextList operands_of(const Options *options, const json_t *checkpoint) {
    TextList operands = {0};
    for (int i = 0; i < options->operands.count; i++) {
        text_list_add(&operands, text_copy(options->operands.items[i]));
    }
    const json_t *set = options->operands.count ? NULL : json_object_get(checkpoint, "set");
    for (size_t i = 0; i < json_array_size(set); i++) {
        const char *operand = json_string_value(json_array_get(set, i));
        text_list_add(&operands, text_copy(operand ? operand : ""));
    }
    return operands;
}

// A restart has the flags' values in its checkpoint. After --resume, they come on top.
static int take_up(Keeper *keeper, const Options *options, const json_t *checkpoint,
                   bool is_restart) {
    const Lifeline *lifeline = keeper->lifeline;
    Show *show = keeper->show;
    checkpoint_restore(show, checkpoint,
                       (Restoring){is_restart && lifeline->blames_scenes,
                                   lifeline->quick_crashes >= QUICK_CRASHES_BEFORE_DEFAULTS,
                                   is_restart});
    if (!is_restart) {
        setup_overrule_settings(show, options);
        return setup_apply_assignments(show, options);
    }
    show->tempo.beat = lifeline->beat;
    show->tempo.time = lifeline->beat_time;
    show->frames = lifeline->frames;
    return STATUS_OK;
}

static int set_up(Keeper *keeper, const Options *options) {
    json_t *checkpoint = json_loads(lifeline_checkpoint(keeper->lifeline), 0, NULL);
    bool is_restart = checkpoint != NULL;
    if (!is_restart && options->resume) {
        checkpoint = load_last_show(keeper->path);
    }
    TextList operands = operands_of(options, checkpoint);
    int status = STATUS_OK;
    if (checkpoint) {
        setup_show_anyhow(keeper->show, &operands, options);
        status = take_up(keeper, options, checkpoint, is_restart);
    } else {
        status = setup_show(keeper->show, &operands, options);
    }
    knobs_set_number(&keeper->show->status, STATUS_RESTARTS, (float)keeper->lifeline->restarts);
    if (!checkpoint && operands.count == 0 && options->assignments.count == 0 &&
        file_exists(keeper->path)) {
        keeper->spares_file_until = options->clock + SECONDS_TO_RECONSIDER;
    }
    keeper->set = describe_set(&keeper->show->catalog, &operands);
    text_list_free(&operands);
    json_decref(checkpoint);
    return status;
}

static void write_until_stopped(void *context) {
    Keeper *keeper = context;
    char *written = text_copy("");
    for (bool goes_on = true; goes_on;) {
        goes_on = worker_rest(&keeper->worker, WRITE_SECONDS);
        SDL_LockMutex(keeper->lock);
        char *text = keeper->unwritten;
        keeper->unwritten = NULL;
        SDL_UnlockMutex(keeper->lock);
        Reason reason;
        if (!text || strcmp(text, written) == 0) {
            free(text);
        } else if (file_replace(keeper->path, (FileText){text, strlen(text)}, &reason)) {
            free(written);
            written = text;
        } else {
            log_failed_write(reason.text);
            free(text);
        }
    }
    free(written);
}

static void destroy(Keeper *keeper) {
    SDL_DestroyMutex(keeper->lock);
    json_decref(keeper->set);
    free(keeper->unwritten);
    free(keeper->path);
    free(keeper);
}

Keeper *keeper_start(Show *show, const Options *options, Lifeline *lifeline, int *status) {
    Keeper *keeper = memory_zeroed(1, sizeof *keeper);
    keeper->show = show;
    keeper->lifeline = lifeline;
    keeper->path = path_of_state("show.json");
    keeper->lock = memory_checked(SDL_CreateMutex());
    *status = set_up(keeper, options);
    if (*status != STATUS_OK) {
        destroy(keeper);
        return NULL;
    }
    keeper_keep_now(keeper);
    worker_start(&keeper->worker, "keeper", write_until_stopped, keeper);
    return keeper;
}

void keeper_stop(Keeper *keeper) {
    keeper_keep_now(keeper);
    if (worker_stop(&keeper->worker)) {
        destroy(keeper);
    }
}

void keeper_keep_now(Keeper *keeper) {
    json_t *checkpoint = checkpoint_take(keeper->show);
    json_object_set(checkpoint, "set", keeper->set);
    char *text = memory_checked(json_dumps(checkpoint, JSON_INDENT(1) | JSON_REAL_PRECISION(9)));
    json_decref(checkpoint);
    lifeline_keep(keeper->lifeline, text);
    // A start that fails must not cost the last show's, either.
    if (!keeper->lifeline->has_begun || keeper->due < keeper->spares_file_until) {
        free(text);
        return;
    }
    SDL_LockMutex(keeper->lock);
    free(keeper->unwritten);
    keeper->unwritten = text;
    SDL_UnlockMutex(keeper->lock);
}

void keeper_follow(Keeper *keeper, double time) {
    const Tempo *tempo = &keeper->show->tempo;
    keeper->lifeline->beat = tempo->beat - tempo->lead;
    keeper->lifeline->beat_time = tempo->time;
    if (time >= keeper->due) {
        keeper->due = time + KEEP_SECONDS;
        keeper_keep_now(keeper);
    }
}
