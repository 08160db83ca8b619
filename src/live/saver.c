#include "live/saver.h"

#include <string.h>

#include "base/log.h"
#include "os/clock.h"

enum { MOST_FRESH = 64, MOST_WAITING = 256 };
static const double RETRY_SECONDS = 2;

typedef struct {
    FileChange file;
    Reply reply;
} Save;

void saver_init(Saver *saver) {
    *saver = (Saver){.fresh = queue_create(MOST_FRESH, sizeof(Save)),
                     .replies = queue_create(MOST_WAITING, sizeof(Reply)),
                     .waiting = memory_zeroed(MOST_WAITING, sizeof(FileChange))};
}

void saver_free(Saver *saver) {
    for (int i = 0; i < saver->waiting_count; i++) {
        log_line("%s was never saved", saver->waiting[i].path);
        file_change_free(&saver->waiting[i]);
    }
    free(saver->waiting);
    queue_destroy(saver->fresh);
    queue_destroy(saver->replies);
}

static void send_reply(Saver *saver, const Reply *reply) {
    if (reply->ticket.client) {
        queue_push(saver->replies, reply);
    }
}

static void give_up(Save *save) {
    save->reply.is_done =
        refuse(&save->reply.note, "%s was not saved: the disk is not keeping up", save->file.path);
    log_limited("%s", save->reply.note.text);
    file_change_free(&save->file);
}

void saver_add(Saver *saver, const FileChange *file, const Reply *reply) {
    Save save = {{file->role, text_copy(file->path), file_text_copy(file->text)}, *reply};
    if (!queue_push(saver->fresh, &save)) {
        give_up(&save);
        send_reply(saver, &save.reply);
    }
}

bool saver_take_reply(Saver *saver, Reply *reply) {
    return queue_take(saver->replies, reply, 1) > 0;
}

// Frees the file if it is written.
static bool try_to_write(FileChange *file, SavedHandler on_saved, void *context, Reason *reason) {
    if (!file_replace(file->path, file->text, reason)) {
        log_failed_write(reason->text);
        return false;
    }
    on_saved(context, file);
    log_line("saved %s", file->path);
    file_change_free(file);
    return true;
}

static void forget_older(Saver *saver, const char *path) {
    for (int i = 0; i < saver->waiting_count; i++) {
        if (strcmp(saver->waiting[i].path, path) == 0) {
            file_change_free(&saver->waiting[i]);
            saver->waiting[i] = saver->waiting[--saver->waiting_count];
        }
    }
}

static void write_fresh(Saver *saver, Save *save, SavedHandler on_saved, void *context) {
    Reason reason;
    forget_older(saver, save->file.path);
    if (try_to_write(&save->file, on_saved, context, &reason)) {
        return;
    }
    log_remember(reason.text, sizeof reason.text, true); // for the hand at the panel
    save->reply.is_done =
        refuse(&save->reply.note, "not saved yet: %s; myxo keeps trying", reason.text);
    if (saver->waiting_count == MOST_WAITING) {
        give_up(save);
    } else {
        saver->waiting[saver->waiting_count++] = save->file;
    }
}

void saver_write(Saver *saver, bool is_last_chance, SavedHandler on_saved, void *context) {
    for (Save save; queue_take(saver->fresh, &save, 1) > 0;) {
        write_fresh(saver, &save, on_saved, context);
        send_reply(saver, &save.reply);
    }
    if (!is_last_chance && clock_seconds() < saver->retry_at) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < saver->waiting_count; i++) {
        if (!try_to_write(&saver->waiting[i], on_saved, context, &(Reason){0})) {
            saver->waiting[kept++] = saver->waiting[i];
        }
    }
    saver->waiting_count = kept;
    saver->retry_at = clock_seconds() + RETRY_SECONDS;
}
