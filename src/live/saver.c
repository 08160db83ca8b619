#include "live/saver.h"

#include <string.h>

#include "base/log.h"
#include "base/open_problems.h"
#include "live/save_batch.h"
#include "os/clock.h"
#include "os/lock.h"

static const double RETRY_SECONDS = 2;

struct Saver {
    Lock lock; // guards the list of waiting saves; each stays put until it is done
    WaitingSaves *waiting;
    Queue *events;
    NodeSpecs nodes;
    double retry_at;
};

Saver *saver_create(WaitingSaves *waiting, Queue *events, NodeSpecs nodes) {
    Saver *saver = memory_zeroed(1, sizeof *saver);
    *saver = (Saver){.waiting = waiting, .events = events, .nodes = nodes};
    for (WaitingSave *left = NULL; (left = waiting_saves_next(waiting, left));) {
        left->is_reported = left->is_written = false;
        left->is_inherited = true;
        left->save.reply.ticket = (Ticket){0};
    }
    return saver;
}

static void tell_show(Saver *saver, const Save *save, const FileChange *file, WaitingSave *written,
                      char *note) {
    FileText text = file->text.bytes ? file->text : (FileText){"", 0};
    SaveResult result = {{save->role, text_copy(file->path), file_text_copy(text)},
                         text_copy(save->path),
                         save->deck,
                         written != NULL,
                         note,
                         save->reply.ticket,
                         written};
    event_push(saver->events, (Event){EVENT_SAVED, clock_seconds(), .saved = result});
}

void saver_add(Saver *saver, const Save *save) {
    lock_take(&saver->lock);
    bool has_room = waiting_saves_add(saver->waiting, save);
    lock_release(&saver->lock);
    if (!has_room) {
        char *note = text_format("%s was not saved: too much is waiting for the disk", save->path);
        log_limited("%s", note);
        open_problem_put("unsaved", save->path, note);
        tell_show(saver, save, &(FileChange){save->role, (char *)save->path, save->after}, NULL,
                  note);
    }
}

void saver_acknowledge(const SaveResult *result) {
    if (result->save) {
        ((WaitingSave *)result->save)->is_done = true;
    }
}

// With NULL, every one that waits; else the changes that are merged into that file.
static Batch gather(Saver *saver, const char *path) {
    Batch batch = {0};
    lock_take(&saver->lock);
    for (WaitingSave *next = NULL; (next = waiting_saves_next(saver->waiting, next));) {
        if (!next->is_written &&
            (!path || (save_is_merged(&next->save) && strcmp(next->save.path, path) == 0))) {
            *ARRAY_APPEND(batch.saves, batch.count) = next;
        }
    }
    lock_release(&saver->lock);
    return batch;
}

static char *describe_done(const Save *save, const char *path) {
    char *name = path_stem(path);
    bool has_other_name = strcmp(path, save->path) != 0;
    char *note =
        save->deck > 0 ? text_format("saved as %s", name)
        : has_other_name
            ? text_format("another program has written %s meanwhile, so this was saved as %s",
                          path_name(save->path), name)
            : text_copy(save->reply.note.text);
    free(name);
    return note;
}

static void report_done(Saver *saver, Batch *batch) {
    const Save *first = &batch->saves[0]->save;
    log_line("%s %s", first->removes ? "deleted" : "saved", batch->file.path);
    open_problem_put("unsaved", first->path, NULL);
    for (int i = 0; i < batch->count; i++) {
        batch->saves[i]->is_written = true;
    }
    saver_foresee(saver, &batch->file); // later changes may have come meanwhile
    for (int i = 0; i < batch->count; i++) {
        const Save *save = &batch->saves[i]->save;
        tell_show(saver, save, &batch->file, batch->saves[i],
                  describe_done(save, batch->file.path));
    }
}

static void report_waiting(Saver *saver, const Batch *batch) {
    const char *path = batch->saves[0]->save.path;
    char *note = text_format("not saved yet: %s; myxo keeps trying", batch->reason.text);
    char *problem = text_format("%s is %s", path_name(path), note);
    log_failed_write(batch->reason.text);
    open_problem_put("unsaved", path, problem);
    for (int i = 0; i < batch->count; i++) {
        WaitingSave *waiting = batch->saves[i];
        const Save *save = &waiting->save;
        if (!waiting->is_reported) {
            FileChange file = {save->role, (char *)save->path,
                               save->before.bytes ? batch->file.text : save->after};
            log_remember(batch->reason.text, sizeof batch->reason.text, true); // for the panel
            tell_show(saver, save, &file, NULL, text_copy(note));
            waiting->is_reported = true;
            waiting->save.reply.ticket = (Ticket){0};
        }
    }
    free(problem);
    free(note);
}

// Whole texts go together only while each was made from the one before.
static bool can_follow(const Save *last, const Save *next) {
    return save_is_merged(last) || (last->before.bytes && !last->removes && next->before.bytes &&
                                    !next->removes && file_text_equal(last->after, next->before));
}

// Takes its saves out of `all`, since their memory may be used again once they are done.
static Batch take_batch(Batch *all, int first) {
    Batch batch = {0};
    const Save *last = &all->saves[first]->save;
    for (int i = first; i < all->count; i++) {
        WaitingSave *next = all->saves[i];
        if (!next || strcmp(next->save.path, last->path) != 0) {
            continue;
        }
        if (i > first && !can_follow(last, &next->save)) {
            break;
        }
        *ARRAY_APPEND(batch.saves, batch.count) = next;
        last = &next->save;
        all->saves[i] = NULL;
    }
    return batch;
}

// The show has the text of a library's save already, unless that is of an earlier run or has had
// to take another name. Then the watcher is left to find what the disk has.
static void tell_watcher(const Batch *batch, SavedHandler on_saved, void *context) {
    const Save *first = &batch->saves[0]->save;
    const FileChange *file = &batch->file;
    bool is_of_library = first->deck == 0 && !save_is_merged(first);
    if (is_of_library && strcmp(file->path, first->path) != 0) {
        on_saved(context, first->path, file->role, 0);
        on_saved(context, file->path, file->role, 0);
    } else if (!is_of_library || !batch->saves[0]->is_inherited) {
        on_saved(context, file->path, file->role, batch->stamp);
    }
}

// What the disk has refused so far in one round.
typedef struct {
    TextList paths;
    bool includes_last;
    Reason reason;
} Refusals;

// A file's saves keep their order, and a renamed file stays until it is there under its new name.
static bool try_batch(const Saver *saver, Batch *batch, const Batch *later, Refusals *refused) {
    const Save *first = &batch->saves[0]->save;
    batch->reason = refused->reason;
    if (!text_list_has(&refused->paths, first->path) &&
        !(first->ends_rename && refused->includes_last) &&
        batch_write(batch, later, saver->nodes)) {
        refused->includes_last = false;
        return true;
    }
    text_list_add(&refused->paths, text_copy(first->path));
    refused->includes_last = true;
    refused->reason = batch->reason;
    return false;
}

void saver_write(Saver *saver, bool is_last_chance, SavedHandler on_saved, void *context) {
    Batch all = gather(saver, NULL);
    Refusals refused = {0};
    bool is_due = is_last_chance || clock_seconds() >= saver->retry_at;
    for (int i = 0; i < all.count; i++) {
        is_due |= !all.saves[i]->is_reported;
    }
    for (int i = 0; is_due && i < all.count; i++) {
        if (all.saves[i]) {
            Batch batch = take_batch(&all, i);
            if (try_batch(saver, &batch, &all, &refused)) {
                tell_watcher(&batch, on_saved, context);
                report_done(saver, &batch);
            } else {
                report_waiting(saver, &batch);
                saver->retry_at = clock_seconds() + RETRY_SECONDS;
            }
            file_change_free(&batch.file);
            free(batch.saves);
        }
    }
    text_list_free(&refused.paths);
    free(all.saves);
}

void saver_foresee(Saver *saver, FileChange *file) {
    Batch batch = gather(saver, file->path);
    FileText merged = batch_merge(&batch, file->text, saver->nodes);
    if (merged.bytes) {
        free(file->text.bytes);
        file->text = merged;
    }
    free(batch.saves);
}
