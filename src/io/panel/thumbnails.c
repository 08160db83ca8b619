#include "io/panel/thumbnails.h"

#include <errno.h>
#include <string.h>

#include "base/file_replace.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/queue.h"
#include "base/worker.h"
#include "media/picture_file.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/process.h"
#include "os/program.h"
#include "os/thread.h"

static const double POLL_SECONDS = 0.02, PATIENCE_SECONDS = 300;
enum { MOST_WAITING = 8, MOST_ANSWERS = 64 };

typedef struct {
    char *scene;
    char key[THUMBNAIL_KEY_SIZE];
    char *picture; // in the cache; the reader finds it
    uint64_t ticket;
} Job;

typedef struct {
    uint64_t ticket;
    FileText jpeg;
} Fetched;

// Reading has a worker of its own, so that what is in the cache never waits for a render.
struct Thumbnails {
    Worker reader;
    Worker maker;
    Queue *to_read;
    Queue *to_make;
    Queue *answers;
    void (*wake)(void *context);
    void *context;
    TextList failed;      // pictures not to try again; the maker's own
    uint64_t last_ticket; // this and the next are the panel's thread's
    Fetched unclaimed[MOST_ANSWERS];
};

static void job_free(Job job) {
    free(job.scene);
    free(job.picture);
}

static bool render(Thumbnails *thumbnails, const char *scene, const char *draft) {
    const char *arguments[] = {"myxo", "render", "--size", "480x270",   "--seconds",
                               "4",    "--fps",  "15",     "--quality", "0.6",
                               "-o",   draft,    "--",     scene,       NULL};
    Process *process = process_start_self(PROCESS_STREAMED, arguments);
    if (!process) {
        log_limited("no thumbnails: cannot start myxo: %s", error_text(errno));
        return false;
    }
    double deadline = clock_seconds() + PATIENCE_SECONDS;
    while (process_is_running(process) && worker_rest(&thumbnails->maker, POLL_SECONDS) &&
           clock_seconds() < deadline) {
    }
    process_kill(process);
    return process_finish(process).status == 0;
}

static bool make(Thumbnails *thumbnails, Job job) {
    char *draft = text_format("%s.%d.png", job.picture, program_id());
    Bitmap bitmap = {0};
    Reason reason;
    bool ok = render(thumbnails, job.scene, draft) && png_load(draft, &bitmap, &reason);
    FileText jpeg = ok ? jpeg_encode(&bitmap) : (FileText){0};
    ok = ok && file_replace(job.picture, jpeg, &reason);
    file_delete(draft);
    free(draft);
    free(jpeg.bytes);
    free(bitmap.pixels);
    return ok;
}

static void keep_making(void *context) {
    Thumbnails *thumbnails = context;
    thread_lower_priority(PRIORITY_LOWEST);
    while (worker_rest(&thumbnails->maker, POLL_SECONDS)) {
        Job job;
        if (queue_take(thumbnails->to_make, &job, 1) == 0) {
            continue;
        }
        // A snapshot may not have reached the disk yet.
        if (file_exists(job.scene) && !file_exists(job.picture) &&
            !text_list_has(&thumbnails->failed, job.picture) && !make(thumbnails, job)) {
            text_list_add(&thumbnails->failed, text_copy(job.picture));
        }
        job_free(job);
    }
}

// scenes/thumbnails has the same folders as scenes. It goes by the file, so that a user's scene of
// the same name gets none.
static FileText read_shipped(const char *scene) {
    char *shipped = path_shipped("scenes");
    char *folder = path_canonical(shipped);
    char *real = path_canonical(scene);
    const char *name = path_within(folder, real);
    FileText jpeg = {0};
    if (name && text_ends_with(name, ".yaml")) {
        char *path = text_format("%s/thumbnails/%.*s.jpg", folder,
                                 (int)(strlen(name) - strlen(".yaml")), name);
        jpeg = file_read(path, NULL);
        free(path);
    }
    free(real);
    free(folder);
    free(shipped);
    return jpeg;
}

// The key follows a scene's text. A picture, a clip or a shader has none, so its stamp is used.
static char *path_in_cache(const Job *job) {
    char name[64];
    if (!path_is_yaml(job->scene)) {
        text_put(name, sizeof name, "thumbnails/%08x%08x.jpg", hash_text(job->scene),
                 file_stamp(job->scene));
    } else {
        text_put(name, sizeof name, "thumbnails/%s.jpg", job->key);
    }
    return path_of_cache(name);
}

static void read_cache(Thumbnails *thumbnails, Job job) {
    Fetched answer = {job.ticket, read_shipped(job.scene)};
    if (!answer.jpeg.bytes) {
        job.picture = path_in_cache(&job);
        answer.jpeg = file_read(job.picture, NULL);
    }
    if (answer.jpeg.bytes || !queue_push(thumbnails->to_make, &job)) {
        job_free(job);
    }
    if (!queue_push(thumbnails->answers, &answer)) {
        free(answer.jpeg.bytes);
    }
}

static void keep_reading(void *context) {
    Thumbnails *thumbnails = context;
    while (worker_rest(&thumbnails->reader, POLL_SECONDS)) {
        Job job;
        if (queue_take(thumbnails->to_read, &job, 1) == 0) {
            continue;
        }
        read_cache(thumbnails, job);
        if (worker_rest(&thumbnails->reader, 0)) { // else the panel may be long gone
            thumbnails->wake(thumbnails->context);
        }
    }
}

Thumbnails *thumbnails_start(void (*wake)(void *context), void *context) {
    Thumbnails *thumbnails = memory_zeroed(1, sizeof *thumbnails);
    thumbnails->wake = wake;
    thumbnails->context = context;
    thumbnails->to_read = queue_create(MOST_WAITING, sizeof(Job));
    thumbnails->to_make = queue_create(MOST_WAITING, sizeof(Job));
    thumbnails->answers = queue_create(MOST_ANSWERS, sizeof(Fetched));
    worker_start(&thumbnails->reader, "thumbnail cache", keep_reading, thumbnails);
    worker_start(&thumbnails->maker, "thumbnails", keep_making, thumbnails);
    return thumbnails;
}

// One whose asker has left is in time pushed out by a later one.
static void take_answers(Thumbnails *thumbnails) {
    for (Fetched answer; queue_take(thumbnails->answers, &answer, 1) > 0;) {
        Fetched *place = &thumbnails->unclaimed[answer.ticket % MOST_ANSWERS];
        free(place->jpeg.bytes);
        *place = answer;
    }
}

static void destroy_jobs(Queue *jobs) {
    for (Job job; queue_take(jobs, &job, 1) > 0;) {
        job_free(job);
    }
    queue_destroy(jobs);
}

void thumbnails_stop(Thumbnails *thumbnails) {
    worker_ask_to_stop(&thumbnails->maker);
    bool has_reader_ended = worker_stop(&thumbnails->reader);
    if (!worker_stop(&thumbnails->maker) || !has_reader_ended) {
        return;
    }
    destroy_jobs(thumbnails->to_read);
    destroy_jobs(thumbnails->to_make);
    take_answers(thumbnails);
    queue_destroy(thumbnails->answers);
    for (int i = 0; i < MOST_ANSWERS; i++) {
        free(thumbnails->unclaimed[i].jpeg.bytes);
    }
    text_list_free(&thumbnails->failed);
    free(thumbnails);
}

static bool ask(Thumbnails *thumbnails, const CatalogEntry *scene, uint64_t ticket) {
    Job job = {text_copy(scene->path), .ticket = ticket};
    set_copy_thumbnail_key(scene, job.key);
    bool has_room = queue_push(thumbnails->to_read, &job);
    if (!has_room) {
        job_free(job);
    }
    return has_room;
}

bool thumbnails_fetch(Thumbnails *thumbnails, const CatalogEntry *scene, uint64_t *ticket,
                      FileText *jpeg) {
    if (*ticket == 0) {
        *ticket = ++thumbnails->last_ticket;
        return !ask(thumbnails, scene, *ticket);
    }
    take_answers(thumbnails);
    Fetched *answer = &thumbnails->unclaimed[*ticket % MOST_ANSWERS];
    if (answer->ticket != *ticket) {
        return false;
    }
    *jpeg = answer->jpeg;
    *answer = (Fetched){0};
    return true;
}
