#include "media/decoder.h"

#include <math.h>

#include "base/file.h"
#include "base/memory.h"
#include "media/media_process.h"
#include "os/clock.h"
#include "os/lock.h"
#include "os/system.h"

static const double POLL_SECONDS = 0.001, WATCH_SECONDS = 0.1, SHORTEST_FRAME = 1e-4,
                    LONGEST_CLIP = 1e7;
enum { WATCHES_OF_PATIENCE = 100, WATCHES_TO_RETRY = 10, NO_SLOT = -1 };

// One process's frames.
typedef struct {
    ClipAnswer facts;
    FrameQueue *queue; // NULL if there is none
} Clip;

struct Decoder {
    Worker worker;
    char *path;
    bool opens_cameras;

    // The caller's. `lent` outlives its process, until the next process gives a frame.
    Clip playing;
    Clip lent;
    int lent_slot;
    unsigned frames_taken;
    unsigned seek;
    double from;
    double cue; // where a new process starts
    bool backwards;

    Lock lock; // guards all below
    Clip fresh;
    bool has_failed;
    bool is_whole;
    DecoderNews news;
    Reason trouble;
};

// A device, a named pipe or a source of PipeWire's, which has only a newest picture.
static bool is_camera(const char *path) {
    if (path_pipewire_name(path)) {
        return true;
    }
    FileKind kind = file_status(path).kind;
    return kind == FILE_KIND_MISSING ? text_starts_with(path, "/dev/")
                                     : kind == FILE_KIND_DEVICE || kind == FILE_KIND_PIPE;
}

static void close_queue(Clip *clip) {
    if (clip->queue) {
        shared_memory_close(clip->queue);
    }
    clip->queue = NULL;
}

static bool is_side(int pixels) {
    return pixels >= 1 && pixels <= LONGEST_FRAME_SIDE;
}

// A damaged file may have led the decoder to write anything.
static bool makes_sense(const ClipAnswer *facts) {
    const FrameLayout *layout = &facts->layout;
    bool ok = facts->slot_count > 1 && facts->slot_count <= MOST_FRAME_SLOTS &&
              is_side(layout->width) && is_side(layout->height) && layout->plane_count >= 1 &&
              layout->plane_count <= MOST_PLANES && isfinite(facts->length) && facts->length >= 0;
    size_t offset = 0;
    for (int i = 0; ok && i < layout->plane_count; i++) {
        const Plane *plane = &layout->planes[i];
        ok = is_side(plane->width) && is_side(plane->height) && plane->offset == offset &&
             (plane->channels == 1 || plane->channels == 2 || plane->channels == 4) &&
             (plane->depth == 1 || plane->depth == 2);
        offset += ok ? plane_bytes(plane) : 0;
    }
    return ok;
}

// Its queue is NULL if that fails.
static Clip open_queue(const ClipAnswer *facts) {
    return (Clip){*facts, makes_sense(facts)
                              ? shared_memory_open(frame_queue_bytes(facts), facts->queue.text)
                              : NULL};
}

static Process *start_job(const char *path, Reason *reason) {
    if (!SYSTEM.has_linux_video && (path_pipewire_name(path) || text_starts_with(path, "/dev/"))) {
        refuse(reason, LINUX_VIDEO_ONLY);
        return NULL;
    }
    if (path_pipewire_name(path)) {
        return media_start(PROCESS_READ, "pipewire-in", path_pipewire_name(path), NULL, NULL,
                           reason);
    }
    bool is_there = is_camera(path) ? file_exists(path) || refuse(reason, "it is not there")
                                    : media_file_is_there(path, reason);
    return is_there ? media_start(PROCESS_READ, "clip", path, NULL, NULL, reason) : NULL;
}

static Process *start_process(const char *path, const Worker *worker, Clip *clip, Reason *reason) {
    Process *process = start_job(path, reason);
    ClipAnswer facts;
    if (process && media_receive(process, &facts, sizeof facts, worker)) {
        *clip = open_queue(&facts);
    }
    if (process && !clip->queue) {
        media_stop(process, reason);
        return NULL;
    }
    return process;
}

static void describe_cut(const Clip *clip, Reason *reason) {
    refuse(reason, "it is cut off after %.1f s", clip->facts.length);
}

bool decoder_check(const char *path, Reason *reason) {
    Clip clip = {0};
    if (is_camera(path)) {
        return true;
    }
    Process *process = start_process(path, NULL, &clip, reason);
    if (process) {
        media_stop(process, reason);
        close_queue(&clip);
        describe_cut(&clip, reason);
    }
    return process && !clip.facts.is_cut_off;
}

static void hand_over(Decoder *decoder, const Clip *clip) {
    lock_take(&decoder->lock);
    close_queue(&decoder->fresh);
    decoder->fresh = *clip;
    decoder->has_failed = false;
    decoder->is_whole = !clip->facts.is_cut_off;
    if (clip->facts.is_cut_off) {
        decoder->news = DECODER_CUT_OFF;
        describe_cut(clip, &decoder->trouble);
    }
    lock_release(&decoder->lock);
}

// A source whose format changes goes on in a new queue. False if that is of no use.
static bool follow_format(Decoder *decoder, const Process *process, Clip *clip) {
    ClipAnswer facts;
    int count = process_read(process, &facts, sizeof facts, 0);
    if (count <= 0) {
        return true;
    }
    if (!media_receive(process, (char *)&facts + count, sizeof facts - (size_t)count,
                       &decoder->worker)) {
        return false;
    }
    *clip = open_queue(&facts);
    if (clip->queue) {
        hand_over(decoder, clip);
    }
    return clip->queue != NULL;
}

// Until the worker is stopped, the file is saved, or the process ends or hangs. False for the last
// two, with a reason.
static bool play(Decoder *decoder, uint32_t stamp, Reason *reason) {
    Clip clip = {0};
    Process *process = start_process(decoder->path, &decoder->worker, &clip, reason);
    if (!process) {
        return false;
    }
    hand_over(decoder, &clip);

    bool is_alive = true;
    unsigned pulse = 0;
    for (int stalled = 0; is_alive && worker_rest(&decoder->worker, WATCH_SECONDS) &&
                          file_stamp(decoder->path) == stamp;) {
        stalled = clip.queue->pulse == pulse ? stalled + 1 : 0;
        pulse = clip.queue->pulse;
        is_alive = process_is_running(process) && stalled < WATCHES_OF_PATIENCE &&
                   follow_format(decoder, process, &clip);
    }
    media_stop(process, reason);
    return is_alive;
}

static void report(Decoder *decoder, const Reason *reason) {
    lock_take(&decoder->lock);
    decoder->news = decoder->has_failed ? decoder->news : DECODER_FAILED;
    decoder->has_failed = true;
    decoder->is_whole = false;
    decoder->trouble = *reason;
    lock_release(&decoder->lock);
}

// A file that fails is tried ever more rarely, until it is saved again; a camera, every second.
static void look_after(void *context) {
    Decoder *decoder = context;
    for (double watches = WATCHES_TO_RETRY; !decoder->worker.stopping;) {
        Reason reason = {"a camera plays only in a live show"};
        uint32_t stamp = file_stamp(decoder->path);
        if ((!decoder->opens_cameras && is_camera(decoder->path)) ||
            !play(decoder, stamp, &reason)) {
            report(decoder, &reason);
            for (int i = 0; i < watches && worker_rest(&decoder->worker, WATCH_SECONDS) &&
                            file_stamp(decoder->path) == stamp;
                 i++) {
            }
        }
        watches = stamp && file_stamp(decoder->path) == stamp ? 4 * watches : WATCHES_TO_RETRY;
    }
}

Decoder *decoder_open(const char *path, bool opens_cameras) {
    Decoder *decoder = memory_zeroed(1, sizeof *decoder);
    decoder->path = text_copy(path);
    decoder->opens_cameras = opens_cameras;
    worker_start(&decoder->worker, "video", look_after, decoder);
    return decoder;
}

bool decoder_ask_to_end(Decoder *decoder) {
    worker_ask_to_stop(&decoder->worker);
    return worker_has_ended(&decoder->worker);
}

static void stop_playing(Decoder *decoder) {
    if (decoder->playing.queue != decoder->lent.queue) {
        close_queue(&decoder->playing);
    }
}

void decoder_destroy(Decoder *decoder) {
    if (!worker_stop(&decoder->worker)) {
        return;
    }
    stop_playing(decoder);
    close_queue(&decoder->lent);
    close_queue(&decoder->fresh);
    free(decoder->path);
    free(decoder);
}

static void send_seek(const Decoder *decoder) {
    FrameQueue *queue = decoder->playing.queue;
    if (queue) {
        queue->from = decoder->from;
        queue->backwards = decoder->backwards;
        queue->seek = decoder->seek;
    }
}

void decoder_turn(Decoder *decoder, double seconds, bool backwards) {
    decoder->seek++;
    decoder->from = seconds;
    decoder->backwards = backwards;
    send_seek(decoder);
}

void decoder_seek(Decoder *decoder, double seconds, bool backwards) {
    decoder->cue = seconds;
    decoder_turn(decoder, seconds, backwards);
}

// Gives whether its process has failed.
static bool take_fresh_clip(Decoder *decoder) {
    lock_take(&decoder->lock);
    Clip fresh = decoder->fresh;
    bool has_failed = decoder->has_failed;
    decoder->fresh.queue = NULL;
    lock_release(&decoder->lock);
    if (fresh.queue) {
        stop_playing(decoder);
        decoder->playing = fresh;
        decoder->frames_taken = 0;
        decoder->from = decoder->cue;
        send_seek(decoder);
    }
    return has_failed;
}

// Frames from before the last seek are given back unseen.
static int take_slot(Decoder *decoder) {
    FrameQueue *queue = decoder->playing.queue;
    for (int i = 0; queue && i < decoder->playing.facts.slot_count; i++) {
        if (queue->slots[i].number == decoder->frames_taken + 1) {
            decoder->frames_taken++;
            if (queue->slots[i].seek == decoder->seek) {
                return i;
            }
            queue->slots[i].number = 0;
            return take_slot(decoder);
        }
    }
    return NO_SLOT;
}

static VideoFrame lend(Decoder *decoder, int index) {
    Clip *lent = &decoder->lent;
    if (lent->queue && lent->queue == decoder->playing.queue) {
        lent->queue->slots[decoder->lent_slot].number = 0;
    } else {
        close_queue(lent);
    }
    *lent = decoder->playing;
    decoder->lent_slot = index;
    const FrameSlot *slot = &lent->queue->slots[index];
    double start = fmin(fmax(slot->start, 0), LONGEST_CLIP);
    double length = fmin(fmax(slot->length, SHORTEST_FRAME), LONGEST_CLIP);
    return (VideoFrame){&lent->facts.layout,
                        lent->queue->pixels + (size_t)index * frame_bytes(&lent->facts.layout),
                        start,
                        fmax(slot->end, start + SHORTEST_FRAME),
                        lent->facts.length > 0 ? length : 0,
                        slot->is_only};
}

bool decoder_next(Decoder *decoder, VideoFrame *frame, bool waits) {
    for (;; clock_sleep(POLL_SECONDS)) {
        bool has_failed = take_fresh_clip(decoder);
        int slot = has_failed ? NO_SLOT : take_slot(decoder);
        if (slot != NO_SLOT) {
            *frame = lend(decoder, slot);
        }
        if (slot != NO_SLOT || has_failed || !waits) {
            return slot != NO_SLOT;
        }
    }
}

DecoderNews decoder_take_news(Decoder *decoder, Reason *reason) {
    lock_take(&decoder->lock);
    DecoderNews news = decoder->news;
    decoder->news = DECODER_NO_NEWS;
    *reason = decoder->trouble;
    if (news == DECODER_NO_NEWS && decoder->is_whole && reason->text[0]) {
        news = DECODER_MENDED;
        decoder->trouble.text[0] = '\0';
    }
    lock_release(&decoder->lock);
    return news;
}
