#include "render/clip_players.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "media/decoder.h"
#include "nodes/registry.h"
#include "nodes/video/playhead.h"

// A larger picture than the frame can show would only cost time.
enum { HD_SIDE = 1920, UHD_SIDE = 4096, SHARED = 0 };

typedef struct Screening {
    uint32_t id; // of its node, or SHARED
    char *path;
    Playhead playhead;
    SourceImage image;
    bool was_called;
    bool is_ending;
} Screening;

static void screening_destroy(Screening *screening) {
    decoded_frames_destroy(screening->playhead.decoded);
    free(screening->playhead.still.bitmap.pixels);
    free(screening->path);
    free(screening);
}

void clip_players_free(ClipPlayers *clips) {
    for (int i = 0; i < clips->count; i++) {
        decoded_frames_ask_to_end(clips->screenings[i]->playhead.decoded);
    }
    for (int i = 0; i < clips->count; i++) {
        screening_destroy(clips->screenings[i]);
    }
    free(clips->screenings);
}

static const char *file_of(const SceneNode *named) {
    return named->knobs.effective[param_find(named->knobs.table, "file")].text;
}

// A camera is known by its name here, as a frame may not ask the disk.
static Screening *screening_for(ClipPlayers *clips, const SceneNode *named, Size canvas) {
    char path[FILENAME_MAX];
    path_put_beside(path, sizeof path, named->named_in, file_of(named));
    uint32_t id = text_starts_with(path, "/dev/v") ? SHARED : named->id;
    for (int i = 0; i < clips->count; i++) {
        Screening *screening = clips->screenings[i];
        if (screening->id == id && !screening->is_ending && strcmp(screening->path, path) == 0) {
            return screening;
        }
    }
    int longest = canvas.width > HD_SIDE || canvas.height > HD_SIDE ? UHD_SIDE : HD_SIDE;
    Screening *screening = memory_zeroed(1, sizeof *screening);
    *screening =
        (Screening){id, text_copy(path),
                    .playhead.decoded = decoded_frames_open(path, longest, clips->is_live)};
    *ARRAY_APPEND(clips->screenings, clips->count) = screening;
    return screening;
}

const SourceImage *clip_players_image(ClipPlayers *clips, const SceneNode *named, Node *node) {
    Screening *screening = screening_for(clips, named, node->canvas.size);
    Playhead *playhead = &screening->playhead;
    Reason trouble;
    node->values = named->knobs.effective;
    if (!screening->was_called && playhead_tick(playhead, node, !clips->is_live)) {
        screening->image =
            (SourceImage){playhead->still.bitmap, .edition = ++clips->editions, .is_moving = true};
    } else if (decoded_frames_take_trouble(playhead->decoded, &trouble)) {
        log_line("%s: the video %s cannot be played: %s", named->named_in, screening->path,
                 trouble.text);
        screening->image = (SourceImage){.edition = ++clips->editions};
        playhead->is_placed = false;
        clips->failures++;
    }
    screening->was_called = true;
    return screening->image.edition > 0 ? &screening->image : NULL;
}

void clip_players_dismiss_idle(ClipPlayers *clips) {
    int kept = 0;
    for (int i = 0; i < clips->count; i++) {
        Screening *screening = clips->screenings[i];
        if (!screening->was_called) {
            screening->is_ending = true;
            decoded_frames_ask_to_end(screening->playhead.decoded);
        }
        screening->was_called = false;
        if (screening->is_ending && decoded_frames_has_ended(screening->playhead.decoded)) {
            screening_destroy(screening);
        } else {
            clips->screenings[kept++] = screening;
        }
    }
    clips->count = kept;
}

void clip_players_check(const SceneNode *named, Problems *problems) {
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
