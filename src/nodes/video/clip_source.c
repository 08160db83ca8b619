#include "nodes/video/clip_source.h"

#include <stdio.h>

#include "base/hash.h"
#include "base/log.h"
#include "media/decoder.h"
#include "nodes/video/playhead.h"

// A larger picture than the frame can show would only cost time.
enum { HD_SIDE = 1920, UHD_SIDE = 4096 };

static const char *put_path(char path[FILENAME_MAX], SourceRequest request) {
    path_put_beside(path, FILENAME_MAX, request.named_in, request.values[CLIP_FILE_ROW].text);
    return path;
}

// A camera is known by its name here, as a frame may not ask the disk.
static int64_t key(SourceRequest request, uint32_t node_id) {
    char path[FILENAME_MAX];
    bool is_camera = text_starts_with(put_path(path, request), "/dev/v");
    return (int64_t)((uint64_t)hash_text(path) << 32 | (is_camera ? 0 : node_id));
}

static SourceChange advance(void *state, SourceRequest request, const Node *node,
                            SourceImage *image) {
    Playhead *playhead = state;
    char path[FILENAME_MAX];
    if (!playhead->decoded) {
        Size canvas = node->canvas.size;
        int longest = canvas.width > HD_SIDE || canvas.height > HD_SIDE ? UHD_SIDE : HD_SIDE;
        playhead->decoded = decoded_frames_open(put_path(path, request), longest, request.is_live);
    }
    if (playhead_tick(playhead, node, !request.is_live)) {
        *image = (SourceImage){playhead->frame.bitmap, .is_moving = true};
        return SOURCE_CHANGED;
    }
    Reason trouble;
    if (!decoded_frames_take_trouble(playhead->decoded, &trouble)) {
        return SOURCE_UNCHANGED;
    }
    log_line("%s: the video %s cannot be played: %s", request.named_in, put_path(path, request),
             trouble.text);
    playhead->is_placed = false;
    return SOURCE_FAILED;
}

static bool stop(void *state) {
    Playhead *playhead = state;
    return decoded_frames_ask_to_end(playhead->decoded);
}

static void close_clip(void *state) {
    Playhead *playhead = state;
    decoded_frames_destroy(playhead->decoded);
    free(playhead->frame.bitmap.pixels);
}

static void check(SourceRequest request, Problems *problems) {
    char path[FILENAME_MAX];
    Reason reason;
    put_path(path, request);
    if (!video_is_camera(path) && !decoder_probe(path, &(ClipFacts){0}, &reason)) {
        problems_add(problems, (Position){.path = request.named_in},
                     "the video %s cannot be played: %s", path, reason.text);
    }
}

const ImageSource CLIP_SOURCE = {
    .state_size = sizeof(Playhead),
    .key = key,
    .advance = advance,
    .stop = stop,
    .close = close_clip,
    .check = check,
};
