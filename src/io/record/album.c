#include "io/record/album.h"

#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/queue.h"
#include "base/worker.h"

static const double POLL_SECONDS = 0.05;
enum { MOST_WAITING = 8 };

typedef struct {
    char *path;
    Bitmap picture;
    int64_t frame;
} Shot;

struct Album {
    Worker worker;
    Queue *shots;
};

static void save(const Shot *shot) {
    size_t width = (size_t)shot->picture.width;
    size_t height = (size_t)shot->picture.height;
    uint8_t *rows = memory_zeroed(width * height, 3);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            memcpy(rows + 3 * (y * width + x), shot->picture.pixels[(height - 1 - y) * width + x],
                   3);
        }
    }
    Reason reason;
    char *path = file_claim(shot->path, &reason);
    if (path && png_save(path, shot->picture.width, shot->picture.height, rows, &reason)) {
        log_line("screenshot: frame %" PRId64 " is %s", shot->frame, path);
    } else {
        log_limited("screenshot: %s", reason.text);
    }
    free(path);
    free(rows);
}

static void work(void *context) {
    Album *album = context;
    for (bool goes_on = true; goes_on;) {
        goes_on = worker_rest(&album->worker, POLL_SECONDS);
        for (Shot shot; queue_take(album->shots, &shot, 1) > 0;) {
            save(&shot);
            free(shot.path);
            free(shot.picture.pixels);
        }
    }
}

Album *album_start(void) {
    Album *album = memory_zeroed(1, sizeof *album);
    album->shots = queue_create(MOST_WAITING, sizeof(Shot));
    worker_start(&album->worker, "screenshots", work, album);
    return album;
}

void album_stop(Album *album) {
    if (album) {
        worker_finish(&album->worker);
        queue_destroy(album->shots);
        free(album);
    }
}

bool album_add(Album *album, char *path, Bitmap picture, int64_t frame) {
    bool has_room = queue_push(album->shots, &(Shot){path, picture, frame});
    if (!has_room) {
        free(path);
        free(picture.pixels);
    }
    return has_room;
}
