#include "live/saver.h"

#include <string.h>

#include "base/file_replace.h"
#include "base/log.h"

#include "document/merge.h"

#include "edit/snapshot.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/lock.h"
#include "show/show.h"

static const double RETRY_SECONDS = 2;
// An editor may be halfway through writing a file that is not as the show knows it.
static const double SETTLING_SECONDS = 0.05;
enum { MOST_ATTEMPTS = 4, MOST_NAMES = 10000 };

struct Saver {
    Lock lock; // guards the list of waiting saves; each stays put until it is done
    WaitingSaves *waiting;
    Queue *events;
    NodeSpecs nodes;
    double retry_at;
};

// Saves that are written together: a new file, or all the changes to one file.
typedef struct {
    WaitingSave **saves;
    int count;
    FileChange file; // as it is to be
    uint32_t stamp;
    Reason reason;
} Batch;

Saver *saver_create(WaitingSaves *waiting, Queue *events, NodeSpecs nodes) {
    Saver *saver = memory_zeroed(1, sizeof *saver);
    *saver = (Saver){.waiting = waiting, .events = events, .nodes = nodes};
    for (WaitingSave *left = NULL; (left = waiting_saves_next(waiting, left));) {
        left->is_reported = left->is_written = false;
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
        tell_show(saver, save, &(FileChange){save->role, (char *)save->path, save->after}, NULL,
                  note);
    }
}

void saver_acknowledge(const SaveResult *result) {
    if (result->save) {
        ((WaitingSave *)result->save)->is_done = true;
    }
}

// With NULL, every one that waits; else the changes to that file.
static Batch gather(Saver *saver, const char *path) {
    Batch batch = {0};
    lock_take(&saver->lock);
    for (WaitingSave *next = NULL; (next = waiting_saves_next(saver->waiting, next));) {
        if (!next->is_written &&
            (!path || (next->save.before.bytes && strcmp(next->save.path, path) == 0))) {
            *ARRAY_APPEND(batch.saves, batch.count) = next;
        }
    }
    lock_release(&saver->lock);
    return batch;
}

// Two changes of the settings that are sound alone may not be together, as two corners may cross.
static bool is_sound(const Saver *saver, const Save *save, FileText text, Problems *problems) {
    if (save->role == FILE_SETTINGS && !file_text_equal(text, save->before) &&
        !file_text_equal(text, save->after)) {
        Show *trial = memory_zeroed(1, sizeof *trial);
        show_init(trial, saver->nodes);
        settings_load(&trial->settings, save->path, text, problems);
        show_free(trial);
        free(trial);
    }
    return problems->count == 0;
}

// No bytes, with a reason, if the text cannot take them.
static FileText merge_all(const Saver *saver, Batch *batch, FileText now) {
    FileText text = file_text_copy(now);
    Problems problems = {0};
    bool ok = batch->count == 0 || is_sound(saver, &batch->saves[0]->save, now, &problems);
    for (int i = 0; ok && i < batch->count; i++) {
        const Save *save = &batch->saves[i]->save;
        FileText merged = document_merge(save->path, save->before, save->after, text, &problems);
        ok = merged.bytes != NULL;
        if (ok && !is_sound(saver, save, merged, &problems)) {
            log_limited("a change was not saved, as it does not go with the edit of %s",
                        save->path);
            problems_free(&problems);
            free(merged.bytes);
        } else if (ok) {
            free(text.bytes);
            text = merged;
        }
    }
    if (!ok) {
        problems_to_reason(&problems, &batch->reason);
        free(text.bytes);
    }
    return ok ? text : (FileText){0};
}

// A file that is gone comes back as the show plays it.
static ReplaceResult write_changes(const Saver *saver, Batch *batch) {
    const Save *first = &batch->saves[0]->save;
    Problems problems = {0};
    bool is_there = file_status(first->path).kind != FILE_KIND_MISSING || file_is_link(first->path);
    FileText now = is_there ? file_read(first->path, &problems) : file_text_copy(first->before);
    if (!now.bytes) {
        problems_to_reason(&problems, &batch->reason);
        return REPLACE_FAILED;
    }
    if (!is_there || !file_text_equal(now, first->before)) {
        clock_sleep(SETTLING_SECONDS);
    }
    free(batch->file.text.bytes);
    batch->file.text = merge_all(saver, batch, now);
    ReplaceResult result = REPLACE_FAILED;
    if (batch->file.text.bytes) {
        result = file_replace_expected(first->path, is_there ? now : (FileText){0},
                                       batch->file.text, &batch->stamp, &batch->reason);
    }
    free(now.bytes);
    return result;
}

// As it may, if the last life ended just after writing it.
static bool holds_already(const FileChange *file) {
    Problems ignored = {0};
    FileText now = file_stamp(file->path) ? file_read(file->path, &ignored) : (FileText){0};
    bool holds = now.bytes && file_text_equal(now, file->text);
    problems_free(&ignored);
    free(now.bytes);
    return holds;
}

// By a scene of the other ending too, or by a later snapshot.
static bool is_name_taken(const Batch *all, const WaitingSave *own, const char *path) {
    char *twin = text_format("%.*s.yml", (int)(strlen(path) - strlen(".yaml")), path);
    bool is_taken = file_status(path).kind != FILE_KIND_MISSING || file_exists(twin);
    for (int i = 0; i < all->count; i++) {
        is_taken |= all->saves[i] && strcmp(all->saves[i]->save.path, path) == 0 &&
                    strcmp(own->save.path, path) != 0;
    }
    free(twin);
    return is_taken;
}

static bool write_new(Batch *batch, const Batch *all) {
    FileChange *file = &batch->file;
    for (int names = 0; names < MOST_NAMES; names++, snapshot_renumber(file)) {
        batch->stamp = file_stamp(file->path);
        ReplaceResult result = holds_already(file) ? REPLACE_DONE
                               : is_name_taken(all, batch->saves[0], file->path)
                                   ? REPLACE_OVERTAKEN
                                   : file_replace_expected(file->path, (FileText){0}, file->text,
                                                           &batch->stamp, &batch->reason);
        if (result != REPLACE_OVERTAKEN) {
            return result == REPLACE_DONE;
        }
    }
    return refuse(&batch->reason, "no name like %s is free", batch->saves[0]->save.path);
}

static bool write_batch(const Saver *saver, Batch *batch, const Batch *all) {
    const Save *first = &batch->saves[0]->save;
    batch->file = (FileChange){first->role, .path = text_copy(first->path)};
    if (!first->before.bytes) {
        batch->file.text = file_text_copy(first->after);
        return write_new(batch, all);
    }
    ReplaceResult result = REPLACE_OVERTAKEN;
    for (int attempt = 0; result == REPLACE_OVERTAKEN && attempt < MOST_ATTEMPTS; attempt++) {
        refuse(&batch->reason, "another program keeps changing %s", first->path);
        result = write_changes(saver, batch);
    }
    return result == REPLACE_DONE;
}

static void report_done(Saver *saver, Batch *batch) {
    char *name = path_stem(batch->file.path);
    log_line("saved %s", batch->file.path);
    for (int i = 0; i < batch->count; i++) {
        batch->saves[i]->is_written = true;
    }
    saver_foresee(saver, &batch->file); // later changes may have come meanwhile
    for (int i = 0; i < batch->count; i++) {
        const Save *save = &batch->saves[i]->save;
        tell_show(saver, save, &batch->file, batch->saves[i],
                  save->before.bytes ? text_copy(save->reply.note.text)
                                     : text_format("saved as %s", name));
    }
    free(name);
}

static void report_waiting(Saver *saver, const Batch *batch) {
    log_failed_write(batch->reason.text);
    for (int i = 0; i < batch->count; i++) {
        WaitingSave *waiting = batch->saves[i];
        const Save *save = &waiting->save;
        if (!waiting->is_reported) {
            FileChange file = {save->role, (char *)save->path,
                               save->before.bytes ? batch->file.text : save->after};
            log_remember(batch->reason.text, sizeof batch->reason.text, true); // for the panel
            tell_show(saver, save, &file, NULL,
                      text_format("not saved yet: %s; myxo keeps trying", batch->reason.text));
            waiting->is_reported = true;
            waiting->save.reply.ticket = (Ticket){0};
        }
    }
}

// Takes its saves out of `all`, since their memory may be used again once they are done.
static Batch take_batch(Batch *all, int first) {
    Batch batch = {0};
    const Save *head = &all->saves[first]->save;
    for (int i = first; i < all->count; i++) {
        WaitingSave *next = all->saves[i];
        if (i == first ||
            (next && head->before.bytes && strcmp(next->save.path, head->path) == 0)) {
            *ARRAY_APPEND(batch.saves, batch.count) = next;
            all->saves[i] = NULL;
        }
    }
    return batch;
}

void saver_write(Saver *saver, bool is_last_chance, SavedHandler on_saved, void *context) {
    Batch all = gather(saver, NULL);
    bool is_due = is_last_chance || clock_seconds() >= saver->retry_at;
    for (int i = 0; i < all.count; i++) {
        is_due |= !all.saves[i]->is_reported;
    }
    for (int i = 0; is_due && i < all.count; i++) {
        if (all.saves[i]) {
            Batch batch = take_batch(&all, i);
            if (write_batch(saver, &batch, &all)) {
                on_saved(context, batch.file.path, batch.file.role, batch.stamp);
                report_done(saver, &batch);
            } else {
                report_waiting(saver, &batch);
                saver->retry_at = clock_seconds() + RETRY_SECONDS;
            }
            file_change_free(&batch.file);
            free(batch.saves);
        }
    }
    free(all.saves);
}

void saver_foresee(Saver *saver, FileChange *file) {
    Batch batch = gather(saver, file->path);
    FileText merged = merge_all(saver, &batch, file->text);
    if (merged.bytes) {
        free(file->text.bytes);
        file->text = merged;
    }
    free(batch.saves);
}
