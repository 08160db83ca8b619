#include "nodes/video/reel.h"

#include <SDL_mutex.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/worker.h"
#include "nodes/video/decoder.h"

// Enough to cover ffmpeg's start at each lap.
enum { STILLS_AHEAD = 12, NO_SEEK = -1 };
static const double POLL_SECONDS = 0.002, RETRY_SECONDS = 1;

struct Reel {
    Worker worker;
    char *path;
    int longest;
    bool opens_cameras;
    ClipFacts facts; // the thread's own, as are the next two
    bool has_lapped;
    Still fresh;

    SDL_mutex *lock; // guards all below
    Still ring[STILLS_AHEAD];
    int first;
    int count;
    atomic_int seek_to;
    bool is_troubled;
    bool has_news;
    Reason trouble;
};

static void swap_stills(Still *first, Still *second) {
    Still spare = *first;
    *first = *second;
    *second = spare;
}

static bool goes_on(void *context) {
    const Reel *reel = context;
    return !reel->worker.stopping && reel->seek_to == NO_SEEK;
}

static void hand_over(Reel *reel) {
    for (bool is_done = false; !is_done && goes_on(reel);) {
        SDL_LockMutex(reel->lock);
        is_done = reel->count < STILLS_AHEAD && goes_on(reel);
        if (is_done) {
            swap_stills(&reel->fresh, &reel->ring[(reel->first + reel->count++) % STILLS_AHEAD]);
            reel->is_troubled = false;
        }
        SDL_UnlockMutex(reel->lock);
        clock_sleep(is_done ? 0 : POLL_SECONDS);
    }
}

// Gives the index after the last picture.
static int play_through(Reel *reel, int index, Reason *reason) {
    ClipFacts facts = reel->facts;
    Process process;
    if (!decoder_start(&process, reel->path, reel->longest, facts, index, reason)) {
        return index;
    }
    for (; decoder_read(&process, &reel->fresh.bitmap, goes_on, reel); index++) {
        reel->fresh =
            (Still){reel->fresh.bitmap, index, index < facts.length ? facts.length : index + 1,
                    reel->has_lapped, facts.fps};
        hand_over(reel);
    }
    process_kill(&process);
    *reason = process_complaint(&process);
    process_finish(&process);
    if (!reason->text[0]) {
        refuse(reason, "no picture comes from it");
    }
    return index;
}

// Returns only when it is stopped, or in trouble.
static void play_clip(Reel *reel, Reason *reason) {
    while (!reel->worker.stopping) {
        SDL_LockMutex(reel->lock);
        int start = reel->seek_to == NO_SEEK ? 0 : reel->seek_to;
        reel->seek_to = NO_SEEK;
        SDL_UnlockMutex(reel->lock);
        int end = play_through(reel, start, reason);
        if (start == 0 && goes_on(reel)) {
            if (end == 0) {
                return;
            }
            reel->facts.length = end;
            reel->has_lapped = true;
        }
    }
}

static void work(void *context) {
    Reel *reel = context;
    do {
        Reason reason = {"a camera plays only in a live show"};
        reel->facts = (ClipFacts){0};
        reel->has_lapped = false;
        if (!video_is_camera(reel->path)) {
            if (decoder_probe(reel->path, &reel->facts, &reason)) {
                play_clip(reel, &reason);
            }
        } else if (reel->opens_cameras) {
            reel->seek_to = NO_SEEK;
            play_through(reel, 0, &reason);
        }
        SDL_LockMutex(reel->lock);
        reel->has_news |= !reel->is_troubled;
        reel->is_troubled = true;
        reel->trouble = reason;
        SDL_UnlockMutex(reel->lock);
    } while (worker_rest(&reel->worker, RETRY_SECONDS));
}

Reel *reel_open(const char *path, int longest, bool opens_cameras) {
    Reel *reel = memory_zeroed(1, sizeof *reel);
    reel->path = text_copy(path);
    reel->longest = longest;
    reel->opens_cameras = opens_cameras;
    reel->lock = memory_checked(SDL_CreateMutex());
    reel->seek_to = NO_SEEK;
    worker_start(&reel->worker, "video", work, reel);
    return reel;
}

void reel_ask_to_end(Reel *reel) {
    worker_ask_to_stop(&reel->worker);
}

bool reel_has_ended(const Reel *reel) {
    return worker_has_ended(&reel->worker);
}

void reel_destroy(Reel *reel) {
    if (!worker_stop(&reel->worker)) {
        return;
    }
    for (int i = 0; i < STILLS_AHEAD; i++) {
        free(reel->ring[i].bitmap.pixels);
    }
    free(reel->fresh.bitmap.pixels);
    SDL_DestroyMutex(reel->lock);
    free(reel->path);
    free(reel);
}

bool reel_next(Reel *reel, Still *held, bool waits) {
    for (;; clock_sleep(POLL_SECONDS)) {
        SDL_LockMutex(reel->lock);
        bool is_there = reel->count > 0;
        bool is_troubled = reel->is_troubled;
        if (is_there) {
            swap_stills(held, &reel->ring[reel->first]);
            reel->first = --reel->count == 0 ? 0 : (reel->first + 1) % STILLS_AHEAD;
        }
        SDL_UnlockMutex(reel->lock);
        if (is_there || is_troubled || !waits) {
            return is_there;
        }
    }
}

void reel_seek(Reel *reel, int index) {
    SDL_LockMutex(reel->lock);
    reel->seek_to = index;
    reel->count = 0;
    SDL_UnlockMutex(reel->lock);
}

bool reel_take_trouble(Reel *reel, Reason *reason) {
    SDL_LockMutex(reel->lock);
    bool has_news = reel->has_news && reel->count == 0;
    reel->has_news &= !has_news;
    *reason = reel->trouble;
    SDL_UnlockMutex(reel->lock);
    return has_news;
}
