#include "app/keeper.h"

#include <SDL_mutex.h>
#include <string.h>

#include "app/resume.h"
#include "base/json.h"
#include "base/log.h"
#include "base/worker.h"
#include "show/checkpoint.h"

static const double KEEP_SECONDS = 0.2, WRITE_SECONDS = 5;
// A bare `myxo` after a power cut is likelier a forgotten --resume than a new show.
static const double SECONDS_TO_RECONSIDER = 60;

struct Keeper {
    Show *show;
    Lifeline *lifeline;
    json_t *set; // the operands, as they can be found from any folder
    json_t *flags;
    double due;
    double spares_file_until;
    char *path;
    Worker worker;
    JsonScratch scratch;
    SDL_mutex *lock; // guards the lifeline's checkpoints, and the next
    bool may_write;
};

static json_t *describe_set(const Catalog *catalog, const TextList *operands) {
    json_t *set = json_array();
    for (int i = 0; i < operands->count; i++) {
        const char *operand = operands->items[i];
        bool is_name = catalog_knows_operand(catalog, operand);
        char *found = is_name ? text_copy(operand) : path_canonical(operand);
        json_array_append_new(set, json_of_text(found));
        free(found);
    }
    return set;
}

static void write_until_stopped(void *context) {
    Keeper *keeper = context;
    char *written = text_copy("");
    for (bool goes_on = true; goes_on;) {
        goes_on = worker_rest(&keeper->worker, WRITE_SECONDS);
        SDL_LockMutex(keeper->lock);
        char *text = keeper->may_write ? text_copy(lifeline_checkpoint(keeper->lifeline)) : NULL;
        SDL_UnlockMutex(keeper->lock);
        Reason reason;
        if (!text || strcmp(text, written) == 0) {
            free(text);
        } else if (file_replace_private(keeper->path, (FileText){text, strlen(text)}, &reason)) {
            free(written);
            written = text;
        } else {
            log_failed_write(reason.text);
            free(text);
        }
    }
    free(written);
}

Keeper *keeper_start(Show *show, const Opening *opening, const Options *options,
                     Lifeline *lifeline) {
    Keeper *keeper = memory_zeroed(1, sizeof *keeper);
    keeper->show = show;
    keeper->lifeline = lifeline;
    keeper->set = describe_set(&show->catalog, &opening->operands);
    keeper->flags = resume_describe_flags(options);
    keeper->path = resume_path();
    keeper->lock = memory_checked(SDL_CreateMutex());
    bool is_bare =
        !opening->checkpoint[0] && opening->operands.count + opening->assignments.count == 0;
    keeper->spares_file_until = is_bare && file_exists(keeper->path) ? SECONDS_TO_RECONSIDER : 0;
    keeper_keep_now(keeper);
    worker_start(&keeper->worker, "keeper", write_until_stopped, keeper);
    return keeper;
}

void keeper_stop(Keeper *keeper) {
    keeper_keep_now(keeper);
    if (worker_stop(&keeper->worker)) {
        SDL_DestroyMutex(keeper->lock);
        json_decref(keeper->set);
        json_decref(keeper->flags);
        free(keeper->path);
        free(keeper);
    }
}

void keeper_keep_now(Keeper *keeper) {
    json_use_scratch(&keeper->scratch);
    json_t *checkpoint = checkpoint_take(keeper->show);
    json_object_set(checkpoint, "set", keeper->set);
    json_object_set(checkpoint, "flags", keeper->flags);
    SDL_LockMutex(keeper->lock);
    lifeline_keep(keeper->lifeline, checkpoint);
    // A start that fails must not cost the last show's, either.
    keeper->may_write = keeper->lifeline->has_begun && keeper->due >= keeper->spares_file_until;
    SDL_UnlockMutex(keeper->lock);
    json_decref(checkpoint);
    json_use_scratch(NULL);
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
