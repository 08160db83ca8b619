#include "media/decoded_frames.h"

#include "base/memory.h"
#include "base/worker.h"
#include "media/decoder.h"
#include "os/clock.h"
#include "os/lock.h"

// Enough to cover ffmpeg's start at each lap.
enum { FRAMES_AHEAD = 12, NO_SEEK = -1 };
static const double POLL_SECONDS = 0.002, RETRY_SECONDS = 1;

struct DecodedFrames {
    Worker worker;
    char *path;
    int longest;
    bool opens_cameras;
    ClipFacts facts; // the thread's own, as are the next two
    bool has_lapped;
    VideoFrame fresh;

    Lock lock; // guards all below
    VideoFrame ring[FRAMES_AHEAD];
    int first;
    int count;
    atomic_int seek_to;
    bool is_troubled;
    bool has_news;
    Reason trouble;
};

static void swap_frames(VideoFrame *first, VideoFrame *second) {
    VideoFrame spare = *first;
    *first = *second;
    *second = spare;
}

static bool goes_on(void *context) {
    const DecodedFrames *decoded = context;
    return !decoded->worker.stopping && decoded->seek_to == NO_SEEK;
}

static void hand_over(DecodedFrames *decoded) {
    for (bool is_done = false; !is_done && goes_on(decoded);) {
        lock_take(&decoded->lock);
        is_done = decoded->count < FRAMES_AHEAD && goes_on(decoded);
        if (is_done) {
            swap_frames(&decoded->fresh,
                        &decoded->ring[(decoded->first + decoded->count++) % FRAMES_AHEAD]);
            decoded->is_troubled = false;
        }
        lock_release(&decoded->lock);
        clock_sleep(is_done ? 0 : POLL_SECONDS);
    }
}

// Gives the index after the last picture.
static int play_through(DecodedFrames *decoded, int index, Reason *reason) {
    ClipFacts facts = decoded->facts;
    Process *process = decoder_start(decoded->path, decoded->longest, facts, index, reason);
    if (!process) {
        return index;
    }
    for (; decoder_read(process, &decoded->fresh.bitmap, goes_on, decoded); index++) {
        decoded->fresh = (VideoFrame){decoded->fresh.bitmap, index,
                                      index < facts.length ? facts.length : index + 1,
                                      decoded->has_lapped, facts.fps};
        hand_over(decoded);
    }
    ffmpeg_stop(process, reason);
    if (!reason->text[0]) {
        refuse(reason, "no picture comes from it");
    }
    return index;
}

// Returns only when it is stopped, or in trouble.
static void play_clip(DecodedFrames *decoded, Reason *reason) {
    while (!decoded->worker.stopping) {
        lock_take(&decoded->lock);
        int start = decoded->seek_to == NO_SEEK ? 0 : decoded->seek_to;
        decoded->seek_to = NO_SEEK;
        lock_release(&decoded->lock);
        int end = play_through(decoded, start, reason);
        if (start == 0 && goes_on(decoded)) {
            if (end == 0) {
                return;
            }
            decoded->facts.length = end;
            decoded->has_lapped = true;
        }
    }
}

static void work(void *context) {
    DecodedFrames *decoded = context;
    do {
        Reason reason = {"a camera plays only in a live show"};
        decoded->facts = (ClipFacts){0};
        decoded->has_lapped = false;
        if (!video_is_camera(decoded->path)) {
            if (decoder_probe(decoded->path, &decoded->facts, &reason)) {
                play_clip(decoded, &reason);
            }
        } else if (decoded->opens_cameras) {
            decoded->seek_to = NO_SEEK;
            play_through(decoded, 0, &reason);
        }
        lock_take(&decoded->lock);
        decoded->has_news |= !decoded->is_troubled;
        decoded->is_troubled = true;
        decoded->trouble = reason;
        lock_release(&decoded->lock);
    } while (worker_rest(&decoded->worker, RETRY_SECONDS));
}

DecodedFrames *decoded_frames_open(const char *path, int longest, bool opens_cameras) {
    DecodedFrames *decoded = memory_zeroed(1, sizeof *decoded);
    decoded->path = text_copy(path);
    decoded->longest = longest;
    decoded->opens_cameras = opens_cameras;
    decoded->seek_to = NO_SEEK;
    worker_start(&decoded->worker, "video", work, decoded);
    return decoded;
}

bool decoded_frames_ask_to_end(DecodedFrames *decoded) {
    worker_ask_to_stop(&decoded->worker);
    return worker_has_ended(&decoded->worker);
}

void decoded_frames_destroy(DecodedFrames *decoded) {
    if (!worker_stop(&decoded->worker)) {
        return;
    }
    for (int i = 0; i < FRAMES_AHEAD; i++) {
        free(decoded->ring[i].bitmap.pixels);
    }
    free(decoded->fresh.bitmap.pixels);
    free(decoded->path);
    free(decoded);
}

bool decoded_frames_next(DecodedFrames *decoded, VideoFrame *held, bool waits) {
    for (;; clock_sleep(POLL_SECONDS)) {
        lock_take(&decoded->lock);
        bool is_there = decoded->count > 0;
        bool is_troubled = decoded->is_troubled;
        if (is_there) {
            swap_frames(held, &decoded->ring[decoded->first]);
            decoded->first = --decoded->count == 0 ? 0 : (decoded->first + 1) % FRAMES_AHEAD;
        }
        lock_release(&decoded->lock);
        if (is_there || is_troubled || !waits) {
            return is_there;
        }
    }
}

void decoded_frames_seek(DecodedFrames *decoded, int index) {
    lock_take(&decoded->lock);
    decoded->seek_to = index;
    decoded->count = 0;
    lock_release(&decoded->lock);
}

bool decoded_frames_take_trouble(DecodedFrames *decoded, Reason *reason) {
    lock_take(&decoded->lock);
    bool has_news = decoded->has_news && decoded->count == 0;
    decoded->has_news &= !has_news;
    *reason = decoded->trouble;
    lock_release(&decoded->lock);
    return has_news;
}
