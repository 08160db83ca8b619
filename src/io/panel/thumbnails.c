#include "io/panel/thumbnails.h"

#include <errno.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/queue.h"
#include "base/worker.h"
#include "media/picture_file.h"
#include "os/process.h"
#include "os/program.h"
#include "os/thread.h"

static const double POLL_SECONDS = 0.1, PATIENCE_SECONDS = 300;
enum { MOST_WAITING = 8 };

typedef struct {
    char *scene;
    char *picture;
} Sitting;

struct Thumbnails {
    Worker worker;
    Queue *sittings;
    TextList failed; // pictures not to try again; the worker's own
};

static bool render(Thumbnails *thumbnails, const char *scene, const char *draft) {
    const char *arguments[] = {"myxo", "render", "--size", "480x270",   "--seconds",
                               "4",    "--fps",  "15",     "--quality", "0.6",
                               "-o",   draft,    "--",     scene,       NULL};
    Process *process = process_start_self(PROCESS_STREAMED, arguments);
    if (!process) {
        log_limited("no thumbnails: cannot start myxo: %s", strerror(errno));
        return false;
    }
    double deadline = clock_seconds() + PATIENCE_SECONDS;
    while (process_is_running(process) && worker_rest(&thumbnails->worker, POLL_SECONDS) &&
           clock_seconds() < deadline) {
    }
    process_kill(process);
    return process_finish(process).status == 0;
}

static bool make(Thumbnails *thumbnails, Sitting sitting) {
    char *draft = text_format("%s.%d.png", sitting.picture, program_id());
    Bitmap bitmap = {0};
    Reason reason;
    bool ok = render(thumbnails, sitting.scene, draft) && bitmap_read(draft, &bitmap, &reason);
    FileText jpeg = ok ? jpeg_encode(&bitmap) : (FileText){0};
    ok = ok && file_replace(sitting.picture, jpeg, &reason);
    file_delete(draft);
    free(draft);
    free(jpeg.bytes);
    free(bitmap.pixels);
    return ok;
}

static void work(void *context) {
    Thumbnails *thumbnails = context;
    thread_lower_priority(PRIORITY_LOWEST);
    while (worker_rest(&thumbnails->worker, POLL_SECONDS)) {
        Sitting sitting;
        if (queue_take(thumbnails->sittings, &sitting, 1) == 0) {
            continue;
        }
        // A snapshot may not have reached the disk yet.
        if (file_exists(sitting.scene) && !file_exists(sitting.picture) &&
            !text_list_has(&thumbnails->failed, sitting.picture) && !make(thumbnails, sitting)) {
            text_list_add(&thumbnails->failed, text_copy(sitting.picture));
        }
        free(sitting.scene);
        free(sitting.picture);
    }
}

Thumbnails *thumbnails_start(void) {
    Thumbnails *thumbnails = memory_zeroed(1, sizeof *thumbnails);
    thumbnails->sittings = queue_create(MOST_WAITING, sizeof(Sitting));
    worker_start(&thumbnails->worker, "thumbnails", work, thumbnails);
    return thumbnails;
}

void thumbnails_stop(Thumbnails *thumbnails) {
    if (!worker_stop(&thumbnails->worker)) {
        return;
    }
    for (Sitting sitting; queue_take(thumbnails->sittings, &sitting, 1) > 0;) {
        free(sitting.scene);
        free(sitting.picture);
    }
    queue_destroy(thumbnails->sittings);
    text_list_free(&thumbnails->failed);
    free(thumbnails);
}

FileText thumbnails_fetch(Thumbnails *thumbnails, const CatalogEntry *scene) {
    char key[THUMBNAIL_KEY_SIZE];
    char name[64];
    playlist_thumbnail_key(scene, key);
    text_put(name, sizeof name, "thumbnails/%s.jpg", key);
    Sitting sitting = {text_copy(scene->path), path_of_cache(name)};
    Problems ignored = {0};
    FileText jpeg = file_read(sitting.picture, &ignored);
    problems_free(&ignored);
    if (jpeg.bytes || !queue_push(thumbnails->sittings, &sitting)) {
        free(sitting.scene);
        free(sitting.picture);
    }
    return jpeg;
}
