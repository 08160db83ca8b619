#include "io/panel/uploads.h"

#include <string.h>

#include "base/memory.h"
#include "base/queue.h"
#include "base/worker.h"
#include "io/panel/upload_file.h"

static const double POLL_SECONDS = 0.004;
// A megabyte of each is held, at most.
enum { MOST_UPLOADS = 8, MOST_PIECES = 256, SPARE_PIECES = 32, START_BYTES = 1024 };

typedef struct {
    size_t size;
    char bytes[4096];
} Piece;

struct Upload {
    Uploads *owner;
    UploadPlan plan;
    bool is_trial;
    bool is_held; // by a request; the panel's thread's own
    Worker worker;
    Queue *pieces; // NULL while this place is free
    atomic_int room;
    atomic_bool awaits_room;
    UploadResult result; // the worker's, until the next is set
    atomic_bool has_result;
};

struct Uploads {
    Upload places[MOST_UPLOADS];
    void (*wake)(void *context);
    void *context;
};

static void wake_panel(Upload *upload) {
    if (worker_rest(&upload->worker, 0)) { // else the panel may be long gone
        upload->owner->wake(upload->owner->context);
    }
}

static void make_room(Upload *upload, int pieces) {
    upload->room += pieces;
    if (upload->room > MOST_PIECES / 2 && atomic_exchange(&upload->awaits_room, false)) {
        wake_panel(upload);
    }
}

// False if the upload is broken off.
static bool await_piece(Upload *upload, Piece *piece) {
    for (double rest = 0; worker_rest(&upload->worker, rest); rest = POLL_SECONDS) {
        int count = queue_take(upload->pieces, piece, 1);
        make_room(upload, count);
        if (count > 0) {
            return true;
        }
    }
    return false;
}

static bool receive(Upload *upload, UploadFile *file) {
    const UploadPlan *plan = &upload->plan;
    char start[START_BYTES + sizeof(Piece)];
    size_t start_size = 0;
    make_room(upload, MOST_PIECES);
    for (Piece piece; file->written < plan->size;) {
        if (!await_piece(upload, &piece) ||
            !upload_file_write(file, piece.bytes, piece.size, &upload->result)) {
            return false;
        }
        if (start_size < START_BYTES) {
            memcpy(start + start_size, piece.bytes, piece.size);
            start_size += piece.size;
            if ((start_size >= START_BYTES || file->written == plan->size) &&
                !upload_check_start(plan, start, start_size, &upload->result)) {
                return false;
            }
        }
    }
    return worker_rest(&upload->worker, 0);
}

static void run(void *context) {
    Upload *upload = context;
    UploadResult *result = &upload->result;
    UploadFile file = upload_file_of(&upload->plan);
    memcpy(upload->plan.name, file.plan.name, sizeof file.plan.name);
    if (upload_file_check(&file, result) &&
        (upload->is_trial || (upload_file_open(&file, result) && receive(upload, &file) &&
                              upload_file_land(&file, result)))) {
        result->status = 200;
    }
    upload_file_free(&file);
    upload->has_result = true;
    wake_panel(upload);
}

Uploads *uploads_start(void (*wake)(void *context), void *context) {
    Uploads *uploads = memory_zeroed(1, sizeof *uploads);
    uploads->wake = wake;
    uploads->context = context;
    return uploads;
}

// False if its thread is stuck on the disk.
static bool clear(Upload *upload) {
    if (upload->pieces && worker_stop(&upload->worker)) {
        queue_destroy(upload->pieces);
        memset(upload, 0, sizeof *upload);
    }
    return !upload->pieces;
}

bool uploads_stop(Uploads *uploads) {
    for (int i = 0; i < MOST_UPLOADS; i++) {
        worker_ask_to_stop(&uploads->places[i].worker);
    }
    for (int i = 0; i < MOST_UPLOADS; i++) {
        if (!clear(&uploads->places[i])) {
            return false;
        }
    }
    return true;
}

void uploads_free(Uploads *uploads) {
    free(uploads);
}

Upload *upload_begin(Uploads *uploads, const UploadPlan *plan, bool is_trial) {
    for (Upload *upload = uploads->places; upload < uploads->places + MOST_UPLOADS; upload++) {
        bool is_over = !upload->is_held && worker_has_ended(&upload->worker);
        if ((!upload->pieces || is_over) && clear(upload)) {
            *upload = (Upload){uploads, *plan, is_trial, .is_held = true,
                               .pieces = queue_create(MOST_PIECES, sizeof(Piece))};
            worker_start(&upload->worker, "upload", run, upload);
            return upload;
        }
    }
    return NULL;
}

void upload_end(Upload *upload) {
    worker_ask_to_stop(&upload->worker);
    upload->is_held = false;
}

bool upload_wants_bytes(Upload *upload) {
    upload->awaits_room = true; // first, so that room which comes meanwhile is not missed
    bool has_room = upload->room > SPARE_PIECES;
    if (has_room) {
        upload->awaits_room = false;
    }
    return has_room;
}

bool upload_add(Upload *upload, const char *bytes, size_t size) {
    for (Piece piece; size > 0; bytes += piece.size, size -= piece.size) {
        piece.size = size < sizeof piece.bytes ? size : sizeof piece.bytes;
        memcpy(piece.bytes, bytes, piece.size);
        upload->room--;
        if (!queue_push(upload->pieces, &piece)) {
            return false;
        }
    }
    return true;
}

const UploadResult *upload_result(const Upload *upload) {
    return upload->has_result ? &upload->result : NULL;
}

const char *upload_name(const Upload *upload) {
    return upload->plan.name;
}
