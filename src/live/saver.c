#include "live/saver.h"

#include <string.h>

#include "base/log.h"
#include "os/clock.h"

enum { MOST_FRESH = 64, MOST_WAITING = 256 };
static const double RETRY_SECONDS = 2;

void saver_init(Saver *saver) {
    *saver = (Saver){.fresh = queue_create(MOST_FRESH, sizeof(FileChange)),
                     .waiting = memory_zeroed(MOST_WAITING, sizeof(FileChange))};
}

void saver_free(Saver *saver) {
    for (int i = 0; i < saver->waiting_count; i++) {
        log_line("%s was never saved", saver->waiting[i].path);
        file_change_free(&saver->waiting[i]);
    }
    free(saver->waiting);
    queue_destroy(saver->fresh);
}

static void give_up(FileChange *save) {
    log_limited("%s was not saved: the disk is not keeping up", save->path);
    file_change_free(save);
}

void saver_add(Saver *saver, FileRole role, const char *path, FileText text) {
    FileChange save = {role, text_copy(path), file_text_copy(text)};
    if (!queue_push(saver->fresh, &save)) {
        give_up(&save);
    }
}

// A newer text takes the place of an older one for the same file.
static void line_up(Saver *saver, FileChange *save) {
    saver->has_news = true;
    for (FileChange *older = saver->waiting; older < saver->waiting + saver->waiting_count;
         older++) {
        if (strcmp(older->path, save->path) == 0) {
            free(older->text.bytes);
            older->text = save->text;
            free(save->path);
            return;
        }
    }
    if (saver->waiting_count == MOST_WAITING) {
        give_up(save);
    } else {
        saver->waiting[saver->waiting_count++] = *save;
    }
}

void saver_write(Saver *saver, bool is_last_chance, SavedHandler on_saved, void *context) {
    for (FileChange save; queue_take(saver->fresh, &save, 1) > 0;) {
        line_up(saver, &save);
    }
    if (!is_last_chance && !saver->has_news && clock_seconds() < saver->retry_at) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < saver->waiting_count; i++) {
        FileChange save = saver->waiting[i];
        saver->waiting[i] = (FileChange){0};
        Reason reason;
        if (file_replace(save.path, save.text, &reason)) {
            on_saved(context, &save);
            log_line("saved %s", save.path);
            file_change_free(&save);
        } else {
            log_failed_write(reason.text);
            if (saver->has_news && i == saver->waiting_count - 1) { // for the hand at the panel
                log_remember(reason.text, sizeof reason.text, true);
            }
            saver->waiting[kept++] = save;
        }
    }
    saver->waiting_count = kept;
    saver->has_news = false;
    saver->retry_at = clock_seconds() + RETRY_SECONDS;
}
