#include "live/save_batch.h"

#include <errno.h>
#include <string.h>

#include "base/file_replace.h"
#include "base/log.h"
#include "document/merge.h"
#include "edit/snapshot.h"
#include "engine/folder_media.h"
#include "os/clock.h"
#include "os/error.h"
#include "show/show.h"

// An editor may be halfway through writing a file that is not as the show knows it.
static const double SETTLING_SECONDS = 0.05;
enum { MOST_ATTEMPTS = 4, MOST_NAMES = 10000 };

bool save_is_merged(const Save *save) {
    return save->role == FILE_MAPPING || save->role == FILE_SETTINGS;
}

// Two changes of the settings that are sound alone may not be together, as two corners may cross.
static bool is_sound(NodeSpecs nodes, const Save *save, FileText text, Problems *problems) {
    if (save->role == FILE_SETTINGS && !file_text_equal(text, save->before) &&
        !file_text_equal(text, save->after)) {
        Show *trial = memory_zeroed(1, sizeof *trial);
        show_init(trial, nodes);
        settings_load(&trial->settings, save->path, text, problems);
        show_free(trial);
        free(trial);
    }
    return problems->count == 0;
}

FileText batch_merge(Batch *batch, FileText now, NodeSpecs nodes) {
    FileText text = file_text_copy(now);
    Problems problems = {0};
    bool ok = batch->count == 0 || is_sound(nodes, &batch->saves[0]->save, now, &problems);
    for (int i = 0; ok && i < batch->count; i++) {
        const Save *save = &batch->saves[i]->save;
        FileText merged = document_merge(save->path, save->before, save->after, text, &problems);
        ok = merged.bytes != NULL;
        if (ok && !is_sound(nodes, save, merged, &problems)) {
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
static ReplaceResult write_changes(Batch *batch, NodeSpecs nodes) {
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
    batch->file.text = batch_merge(batch, now, nodes);
    ReplaceResult result = REPLACE_FAILED;
    if (batch->file.text.bytes) {
        result = file_replace_expected(first->path, is_there ? now : (FileText){0},
                                       batch->file.text, &batch->stamp, &batch->reason);
    }
    free(now.bytes);
    return result;
}

// As it may, if the last run ended just after writing it.
static bool holds_already(const FileChange *file) {
    FileText now = file_stamp(file->path) ? file_read(file->path, NULL) : (FileText){0};
    bool holds = now.bytes && file_text_equal(now, file->text);
    free(now.bytes);
    return holds;
}

// By a scene of the other ending too, or by a later snapshot.
static bool is_name_taken(const Batch *all, const WaitingSave *own, const char *path) {
    char *twin = text_format("%.*s.yml", (int)(strrchr(path, '.') - path), path);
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

// In the user's `deleted` folder: NAME, and from 2 on NAME-2. The caller frees it.
static char *path_when_deleted(const char *path, int number) {
    char *stem = path_stem(path);
    char *name = number > 1
                     ? text_format("deleted/%s-%d%s", stem, number, path_name(path) + strlen(stem))
                     : text_format("deleted/%s", path_name(path));
    char *kept = path_of_user(name);
    free(name);
    free(stem);
    return kept;
}

// Unless the last attempt has.
static bool keep_copy(const char *path, FileText text, Reason *reason) {
    FileChange copy = {.path = path_when_deleted(path, 1), .text = text};
    for (int number = 2; file_stamp(copy.path) && !holds_already(&copy); number++) {
        free(copy.path);
        copy.path = path_when_deleted(path, number);
    }
    bool is_kept = holds_already(&copy) || file_replace(copy.path, text, reason);
    free(copy.path);
    return is_kept;
}

// A picture or clip is too large to be copied. Its text is a mark by which it is found again.
static bool move_media(Batch *batch, bool removes) {
    const char *path = batch->file.path;
    bool ok = file_exists(path) != removes; // as it is, if the last run ended just after it
    bool is_found = ok;
    for (int number = 1; !is_found && number <= MOST_NAMES; number++) {
        char *kept = path_when_deleted(path, number);
        FileText mark = media_file_mark(kept);
        is_found = removes ? !file_exists(kept) : file_text_equal(mark, batch->file.text);
        if (is_found && folder_create_for(kept, &batch->reason)) {
            ok = file_move_to_new(removes ? path : kept, removes ? kept : path) ||
                 refuse(&batch->reason, "cannot move %s: %s", path, error_text(errno));
        }
        free(mark.bytes);
        free(kept);
    }
    batch->stamp = file_stamp(path);
    return ok || (!is_found &&
                  refuse(&batch->reason, "%s is not in your deleted folder", path_name(path)));
}

// No bytes if it is missing; false if it cannot be read.
static bool read_if_there(const char *path, FileText *text, Reason *reason) {
    Problems problems = {0};
    *text =
        file_status(path).kind == FILE_KIND_MISSING ? (FileText){0} : file_read(path, &problems);
    return problems.count == 0 || problems_to_reason(&problems, reason);
}

static bool remove_file(Batch *batch) {
    const char *path = batch->file.path;
    FileText now;
    bool ok = read_if_there(path, &now, &batch->reason) &&
              (!now.bytes || keep_copy(path, now, &batch->reason));
    if (ok && now.bytes) {
        file_delete(path);
        int error = errno;
        ok = !file_exists(path) ||
             refuse(&batch->reason, "cannot delete %s: %s", path, error_text(error));
    }
    free(now.bytes);
    return ok;
}

// The last run may have ended just after writing some of them.
static bool is_known_text(const Batch *batch, FileText text) {
    bool is_known = file_text_equal(text, batch->saves[0]->save.before);
    for (int i = 0; i < batch->count; i++) {
        is_known |= file_text_equal(text, batch->saves[i]->save.after);
    }
    return is_known;
}

static ReplaceResult write_whole(Batch *batch, const Batch *later) {
    FileChange *file = &batch->file;
    FileText now;
    ReplaceResult result = REPLACE_FAILED;
    if (!read_if_there(file->path, &now, &batch->reason)) {
        return result;
    }
    if (now.bytes && !is_known_text(batch, now)) {
        result = write_new(batch, later) ? REPLACE_DONE : REPLACE_FAILED;
    } else if (!now.bytes || file->role != FILE_SCENE ||
               keep_copy(file->path, now, &batch->reason)) {
        result = file_replace_expected(file->path, now, file->text, &batch->stamp, &batch->reason);
    }
    free(now.bytes);
    return result;
}

bool batch_write(Batch *batch, const Batch *later, NodeSpecs nodes) {
    const Save *first = &batch->saves[0]->save;
    batch->file = (FileChange){first->role, .path = text_copy(first->path)};
    if (!save_is_merged(first)) {
        batch->file.text = file_text_copy(batch->saves[batch->count - 1]->save.after);
    }
    if (first->role == FILE_ASIDE) {
        return move_media(batch, first->removes);
    }
    if (first->removes || !first->before.bytes) {
        return first->removes ? remove_file(batch) : write_new(batch, later);
    }
    ReplaceResult result = REPLACE_OVERTAKEN;
    for (int attempt = 0; result == REPLACE_OVERTAKEN && attempt < MOST_ATTEMPTS; attempt++) {
        refuse(&batch->reason, "another program keeps changing %s", first->path);
        result = save_is_merged(first) ? write_changes(batch, nodes) : write_whole(batch, later);
    }
    return result == REPLACE_DONE;
}
