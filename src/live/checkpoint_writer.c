#include "live/checkpoint_writer.h"

#include <string.h>

#include "base/file_replace.h"
#include "base/file_type.h"
#include "base/json.h"
#include "base/log.h"
#include "base/worker.h"
#include "os/lock.h"
#include "os/program.h"
#include "show/checkpoint.h"

static const double KEEP_SECONDS = 0.2, WRITE_SECONDS = 5;
// A bare `myxo` after a power cut is likelier a forgotten --resume than a new show.
static const double SECONDS_TO_RECONSIDER = 60;

struct CheckpointWriter {
    const Show *show;
    SharedState *shared;
    char *start; // the set and the flags, as members of the checkpoint
    double due;
    uint32_t revision; // the catalog's, at the last checkpoint
    double spares_file_until;
    char *path;
    Worker worker;
    Lock lock; // guards the shared state's checkpoints, and the next
    bool may_write;
};

// The operands, as they can be found from any folder.
static json_t *describe_set(const Catalog *catalog, const TextList *operands) {
    json_t *set = json_array();
    for (int i = 0; i < operands->count; i++) {
        const char *operand = operands->items[i];
        bool is_name = catalog_knows_operand(catalog, operand);
        // A link may lead to a file whose name does not say what it holds.
        char *found = is_name                  ? text_copy(operand)
                      : path_is_media(operand) ? path_absolute(operand)
                                               : path_canonical(operand);
        json_array_append_new(set, json_of_text(found));
        free(found);
    }
    return set;
}

// Takes the set.
static char *describe_start(json_t *set, json_t *flags) {
    json_t *both = json_pack("{s:o, s:O*}", "set", set, "flags", flags);
    char *members = memory_checked(json_dumps(both, JSON_EMBED));
    char *text = text_format(",\n %s", members);
    free(members);
    json_decref(both);
    return text;
}

static void write_until_stopped(void *context) {
    CheckpointWriter *checkpoints = context;
    char *written = text_copy("");
    for (bool goes_on = true; goes_on;) {
        goes_on = worker_rest(&checkpoints->worker, WRITE_SECONDS);
        lock_take(&checkpoints->lock);
        char *text =
            checkpoints->may_write ? text_copy(shared_state_checkpoint(checkpoints->shared)) : NULL;
        lock_release(&checkpoints->lock);
        Reason reason;
        if (!text || strcmp(text, written) == 0) {
            free(text);
        } else if (file_replace_private(checkpoints->path, (FileText){text, strlen(text)},
                                        &reason)) {
            free(written);
            written = text;
        } else {
            log_failed_write(reason.text);
            free(text);
        }
        // Scene changes leave tens of megabytes of holes in the heap, and no frame waits on us.
        program_return_free_memory();
    }
    free(written);
}

CheckpointWriter *checkpoint_writer_start(const Show *show, const Opening *opening,
                                          CheckpointPlan plan, SharedState *shared) {
    CheckpointWriter *checkpoints = memory_zeroed(1, sizeof *checkpoints);
    checkpoints->show = show;
    checkpoints->shared = shared;
    checkpoints->start =
        describe_start(describe_set(&show->catalog, &opening->operands), plan.flags);
    checkpoints->path = text_copy(plan.path);
    bool is_bare =
        !opening->checkpoint[0] && opening->operands.count + opening->assignments.count == 0;
    checkpoints->spares_file_until =
        is_bare && file_exists(checkpoints->path) ? SECONDS_TO_RECONSIDER : 0;
    checkpoint_writer_keep_now(checkpoints);
    worker_start(&checkpoints->worker, "checkpoints", write_until_stopped, checkpoints);
    return checkpoints;
}

void checkpoint_writer_stop(CheckpointWriter *checkpoints) {
    if (checkpoints->shared->phase == PHASE_LEAVING) {
        char *start = text_format("%s,\n \"has_quit\": true", checkpoints->start);
        free(checkpoints->start);
        checkpoints->start = start;
    }
    checkpoint_writer_keep_now(checkpoints);
    if (worker_stop(&checkpoints->worker)) {
        free(checkpoints->start);
        free(checkpoints->path);
        free(checkpoints);
    }
}

void checkpoint_writer_keep_now(CheckpointWriter *checkpoints) {
    checkpoints->revision = checkpoints->show->catalog.revision;
    checkpoints->shared->waiting_saves.has_settings_to_come =
        checkpoints->show->settings.ticks_to_saving > 0;
    JsonWriter out = shared_state_draft(checkpoints->shared);
    checkpoint_take(checkpoints->show, checkpoints->start, &out);
    lock_take(&checkpoints->lock);
    shared_state_keep(checkpoints->shared, &out);
    // A start that fails must not cost the last show's, either.
    checkpoints->may_write = checkpoints->shared->is_resumable && checkpoints->shared->has_begun &&
                             checkpoints->due >= checkpoints->spares_file_until;
    lock_release(&checkpoints->lock);
}

void checkpoint_writer_follow(CheckpointWriter *checkpoints, double time) {
    const Tempo *tempo = &checkpoints->show->tempo;
    checkpoints->shared->beat = tempo->beat - tempo->lead;
    checkpoints->shared->beat_time = tempo->time;
    if (time >= checkpoints->due || checkpoints->revision != checkpoints->show->catalog.revision) {
        checkpoints->due = time + KEEP_SECONDS;
        checkpoint_writer_keep_now(checkpoints);
    }
}
