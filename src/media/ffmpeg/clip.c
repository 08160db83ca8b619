// Keeps myxo's queue full of a clip's frames, round and round in either direction, or a camera's.
#include <errno.h>
#include <libavutil/imgutils.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "media/ffmpeg/clip_reader.h"
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/layout.h"
#include "media/protocol.h"
#include "os/clock.h"

static const double POLL_SECONDS = 0.004, SAME_TIME = 1e-6;
enum { FEWEST_SLOTS = 4, QUEUE_BYTES = 128 << 20 };
enum { MOST_IN_RUN = 256, RUN_BYTES = 192 << 20 };

typedef struct {
    ClipReader reader;
    Converter converter;
    ClipAnswer facts;
    FrameQueue *queue;
    unsigned frames_given;
    unsigned seek; // the one that is being followed
} Player;

// Frames that follow one another, of which only the last `most` are kept.
typedef struct {
    TimedFrame frames[MOST_IN_RUN];
    int most;
    int first;
    int end;
} Run;

static bool goes_on(const Player *player) {
    player->queue->pulse++;
    return player->queue->seek == player->seek;
}

// False if there is no room.
static bool offer(Player *player, const TimedFrame *frame, bool is_only) {
    for (int i = 0; i < player->facts.slot_count; i++) {
        FrameSlot *slot = &player->queue->slots[i];
        if (slot->number == 0) {
            const FrameLayout *layout = &player->facts.layout;
            layout_fill(layout, converter_convert(&player->converter, frame->picture),
                        player->queue->pixels + (size_t)i * frame_bytes(layout));
            slot->seek = player->seek;
            slot->start = frame->start;
            slot->end = frame->end;
            slot->length = player->reader.length;
            slot->is_only = is_only;
            slot->number = ++player->frames_given;
            return true;
        }
    }
    return false;
}

static void give(Player *player, const TimedFrame *frame, bool is_only) {
    while (goes_on(player) && !offer(player, frame, is_only)) {
        clock_sleep(POLL_SECONDS);
    }
}

static void await_seek(const Player *player) {
    while (goes_on(player)) {
        clock_sleep(POLL_SECONDS);
    }
}

static void seek(Player *player, double seconds) {
    ClipReader *reader = &player->reader;
    if (!reader->has_ahead || reader->ahead.start != seconds) {
        clip_reader_seek(reader, seconds);
    }
    if (!reader->has_ahead) {
        job_fail("no more pictures come from it");
    }
}

static void play_forwards(Player *player, TimedFrame *frame, double from) {
    seek(player, from);
    while (goes_on(player)) {
        if (!clip_reader_next(&player->reader, frame)) {
            from = 0;
            seek(player, 0);
        } else if (frame->end > from + SAME_TIME || from == 0) {
            bool is_only = frame->start == 0 && !player->reader.has_ahead;
            frame->start = from > 0 ? fmax(frame->start, from) : frame->start;
            from = 0;
            give(player, frame, is_only);
            if (is_only) {
                await_seek(player);
            }
        }
    }
}

// Adds a frame, unless the next starts too late.
static bool gather(Player *player, Run *run, double before) {
    const ClipReader *reader = &player->reader;
    if (!reader->has_ahead || (run->end > 0 && reader->ahead.start >= before - SAME_TIME)) {
        return false;
    }
    TimedFrame *frame = &run->frames[run->end++ % run->most];
    frame->picture = frame->picture ? frame->picture : job_check_memory(av_frame_alloc());
    clip_reader_next(&player->reader, frame);
    frame->end = fmin(frame->end, before);
    run->first = FFMAX(run->end - run->most, 0);
    return true;
}

// Codecs run only forwards. One run is given out, last frame first, while the run before it is
// decoded.
static void play_backwards(Player *player, Run runs[2], double before) {
    Run *giving = &runs[0];
    giving->first = giving->end = 0;
    while (goes_on(player)) {
        Run *gathering = giving == runs ? runs + 1 : runs;
        gathering->first = gathering->end = 0;
        before = before > SAME_TIME ? before : player->reader.length;
        // Where every frame is a key frame, a seek for each would cost more than the decoding.
        seek(player, fmax(before - FEWEST_SLOTS * player->reader.usual_seconds, 0));
        for (bool gathers = true; goes_on(player) && (gathers || giving->end > giving->first);) {
            if (giving->end > giving->first &&
                offer(player, &giving->frames[(giving->end - 1) % giving->most], false)) {
                giving->end--;
            } else if (gathers) {
                gathers = gather(player, gathering, before);
            } else {
                clock_sleep(POLL_SECONDS);
            }
        }
        double first = gathering->frames[gathering->first % gathering->most].start;
        before = first < before ? first : 0;
        giving = gathering;
    }
}

static void play_camera(Player *player, TimedFrame *frame) {
    while (clip_reader_next(&player->reader, frame)) {
        player->queue->pulse++;
        player->seek = player->queue->seek;
        offer(player, frame, false);
    }
    job_fail("no picture comes from it");
}

static void play_clip(Player *player, TimedFrame *frame) {
    const AVFrame *first = player->reader.ahead.picture;
    int bytes = av_image_get_buffer_size(first->format, first->width, first->height, 1);
    Run *runs = memory_zeroed(2, sizeof *runs);
    runs[0].most = runs[1].most = av_clip(RUN_BYTES / FFMAX(bytes, 1), FEWEST_SLOTS, MOST_IN_RUN);
    for (;;) {
        await_seek(player);
        player->seek = player->queue->seek;
        double from = fmod(player->queue->from, player->reader.length);
        if (player->queue->backwards) {
            play_backwards(player, runs, from);
        } else {
            play_forwards(player, frame, from);
        }
    }
}

void job_clip(const Job *job) {
    Player player = {0};
    ClipReader *reader = &player.reader;
    ClipAnswer *facts = &player.facts;
    clip_reader_open(reader, job->path);
    facts->layout = layout_choose(&reader->input, reader->ahead.picture, &player.converter);
    facts->length = reader->length;
    facts->is_cut_off = reader->is_cut_off;
    facts->slot_count =
        av_clip((int)(QUEUE_BYTES / frame_bytes(&facts->layout)), FEWEST_SLOTS, MOST_FRAME_SLOTS);
    player.queue = shared_memory_create(frame_queue_bytes(facts), &facts->queue);
    if (!player.queue) {
        job_fail("there is no memory for its frames: %s", strerror(errno));
    }
    job_answer(facts, sizeof *facts);
    TimedFrame frame = {.picture = job_check_memory(av_frame_alloc())};
    (reader->input.is_camera ? play_camera : play_clip)(&player, &frame);
}
