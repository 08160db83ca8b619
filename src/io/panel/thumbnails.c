#include "io/panel/thumbnails.h"

#include <errno.h>
#include <string.h>

#include "base/file_replace.h"
#include "base/log.h"
#include "base/queue.h"
#include "base/worker.h"
#include "media/picture_file.h"
#include "os/clock.h"
#include "os/process.h"
#include "os/program.h"
#include "os/thread.h"

static const double POLL_SECONDS = 0.1, PATIENCE_SECONDS = 300;
enum { MOST_WAITING = 8 };

typedef struct {
    char *scene;
    char *picture;
} Job;

struct Thumbnails {
    Worker worker;
    Queue *jobs;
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

static bool make(Thumbnails *thumbnails, Job job) {
    char *draft = text_format("%s.%d.png", job.picture, program_id());
    Bitmap bitmap = {0};
    Reason reason;
    bool ok = render(thumbnails, job.scene, draft) && bitmap_read(draft, &bitmap, &reason);
    FileText jpeg = ok ? jpeg_encode(&bitmap) : (FileText){0};
    ok = ok && file_replace(job.picture, jpeg, &reason);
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
        Job job;
        if (queue_take(thumbnails->jobs, &job, 1) == 0) {
            continue;
        }
        // A snapshot may not have reached the disk yet.
        if (file_exists(job.scene) && !file_exists(job.picture) &&
            !text_list_has(&thumbnails->failed, job.picture) && !make(thumbnails, job)) {
            text_list_add(&thumbnails->failed, text_copy(job.picture));
        }
        free(job.scene);
        free(job.picture);
    }
}

Thumbnails *thumbnails_start(void) {
    Thumbnails *thumbnails = memory_zeroed(1, sizeof *thumbnails);
    thumbnails->jobs = queue_create(MOST_WAITING, sizeof(Job));
    worker_start(&thumbnails->worker, "thumbnails", work, thumbnails);
    return thumbnails;
}

void thumbnails_stop(Thumbnails *thumbnails) {
    if (!worker_stop(&thumbnails->worker)) {
        return;
    }
    for (Job job; queue_take(thumbnails->jobs, &job, 1) > 0;) {
        free(job.scene);
        free(job.picture);
    }
    queue_destroy(thumbnails->jobs);
    text_list_free(&thumbnails->failed);
    free(thumbnails);
}

FileText thumbnails_fetch(Thumbnails *thumbnails, const CatalogEntry *scene) {
    char key[THUMBNAIL_KEY_SIZE];
    char name[64];
    set_copy_thumbnail_key(scene, key);
    text_put(name, sizeof name, "thumbnails/%s.jpg", key);
    Job job = {text_copy(scene->path), path_of_cache(name)};
    Problems ignored = {0};
    FileText jpeg = file_read(job.picture, &ignored);
    problems_free(&ignored);
    if (jpeg.bytes || !queue_push(thumbnails->jobs, &job)) {
        free(job.scene);
        free(job.picture);
    }
    return jpeg;
}
