#include "render/cinema.h"

#include <limits.h>
#include <string.h>

#include "base/log.h"
#include "nodes/registry.h"
#include "nodes/video/decoder.h"
#include "nodes/video/playhead.h"

// A larger picture than the frame can show would only cost time.
enum { HD_SIDE = 1920, UHD_SIDE = 4096, SHARED = 0 };

typedef struct Screening {
    uint32_t id; // of its node, or SHARED
    char *path;
    Playhead playhead;
    Artwork artwork;
    bool was_called;
    bool is_ending;
} Screening;

static void screening_destroy(Screening *screening) {
    reel_destroy(screening->playhead.reel);
    free(screening->playhead.still.bitmap.pixels);
    free(screening->path);
    free(screening);
}

void cinema_free(Cinema *cinema) {
    for (int i = 0; i < cinema->count; i++) {
        reel_ask_to_end(cinema->screenings[i]->playhead.reel);
    }
    for (int i = 0; i < cinema->count; i++) {
        screening_destroy(cinema->screenings[i]);
    }
    free(cinema->screenings);
}

static const char *file_of(const SceneNode *named) {
    return named->knobs.effective[param_find(named->knobs.table, "file")].text;
}

// A camera is known by its name here, as a frame may not ask the disk.
static Screening *screening_for(Cinema *cinema, const SceneNode *named, Size canvas) {
    char path[PATH_MAX];
    path_put_beside(path, sizeof path, named->named_in, file_of(named));
    uint32_t id = text_starts_with(path, "/dev/v") ? SHARED : named->id;
    for (int i = 0; i < cinema->count; i++) {
        Screening *screening = cinema->screenings[i];
        if (screening->id == id && !screening->is_ending && strcmp(screening->path, path) == 0) {
            return screening;
        }
    }
    int longest = canvas.width > HD_SIDE || canvas.height > HD_SIDE ? UHD_SIDE : HD_SIDE;
    Screening *screening = memory_zeroed(1, sizeof *screening);
    *screening = (Screening){id, text_copy(path),
                             .playhead.reel = reel_open(path, longest, cinema->is_live)};
    *ARRAY_APPEND(cinema->screenings, cinema->count) = screening;
    return screening;
}

const Artwork *cinema_artwork(Cinema *cinema, const SceneNode *named, Node *node) {
    Screening *screening = screening_for(cinema, named, node->canvas.size);
    Playhead *playhead = &screening->playhead;
    Reason trouble;
    node->values = named->knobs.effective;
    if (!screening->was_called && playhead_tick(playhead, node, !cinema->is_live)) {
        screening->artwork =
            (Artwork){playhead->still.bitmap, .edition = ++cinema->editions, .is_moving = true};
    } else if (reel_take_trouble(playhead->reel, &trouble)) {
        log_line("%s: the video %s cannot be played: %s", named->named_in, screening->path,
                 trouble.text);
        screening->artwork = (Artwork){.edition = ++cinema->editions};
        playhead->is_placed = false;
        cinema->failures++;
    }
    screening->was_called = true;
    return screening->artwork.edition > 0 ? &screening->artwork : NULL;
}

void cinema_dismiss_idle(Cinema *cinema) {
    int kept = 0;
    for (int i = 0; i < cinema->count; i++) {
        Screening *screening = cinema->screenings[i];
        if (!screening->was_called) {
            screening->is_ending = true;
            reel_ask_to_end(screening->playhead.reel);
        }
        screening->was_called = false;
        if (screening->is_ending && reel_has_ended(screening->playhead.reel)) {
            screening_destroy(screening);
        } else {
            cinema->screenings[kept++] = screening;
        }
    }
    cinema->count = kept;
}

void cinema_check(const SceneNode *named, Problems *problems) {
    if (!registry_class(named->spec)->plays_video) {
        return;
    }
    char *path = path_beside(named->named_in, file_of(named));
    Reason reason;
    if (!video_is_camera(path) && !decoder_probe(path, &(ClipFacts){0}, &reason)) {
        problems_add(problems, (Position){.path = named->named_in},
                     "the video %s cannot be played: %s", path, reason.text);
    }
    free(path);
}
