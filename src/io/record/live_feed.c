#include "io/record/live_feed.h"

#include <math.h>

#include "media/destination.h"
#include "os/clock.h"

// A hit is in the picture this much after it was heard, on average, so the sound is held back.
static const double REACTION_SECONDS = 0.018;
// Within this share of a frame of the next slot, a picture takes it, so jitter leaves no gaps.
static const double SLOT_TOLERANCE = 0.65;
static const double SECONDS_TO_DRAIN = 4, SECONDS_TO_FINISH = 8, SECONDS_FOR_LAST_SOUND = 0.4;
static const double POLL_SECONDS = 0.05;
enum { SOUND_BLOCK = 4096 };

static void send_bytes(LiveFeed *feed, const void *bytes, size_t size) {
    while (size > 0 && !feed->is_broken) {
        if (feed->worker->stopping) {
            feed->give_up_at = fmin(feed->give_up_at, clock_seconds() + SECONDS_TO_DRAIN);
        }
        int count = process_offer(feed->process, bytes, size, POLL_SECONDS);
        feed->is_broken = count < 0 || (count == 0 && clock_seconds() > feed->give_up_at);
        bytes = (const char *)bytes + (count > 0 ? count : 0);
        size -= count > 0 ? (size_t)count : 0;
    }
}

static void send_parcel(LiveFeed *feed, Parcel parcel, const void *bytes, size_t size) {
    send_bytes(feed, &parcel, sizeof parcel);
    send_bytes(feed, bytes, size);
}

bool live_feed_start(LiveFeed *feed, const char *to, bool is_file, int width, int height,
                     TakeStart start, Reason *reason) {
    *feed = (LiveFeed){feed->worker, feed->sound, .last_slot = -1, .give_up_at = INFINITY};
    char numbers[64];
    text_put(numbers, sizeof numbers, "%d %d %.3f %.3f", width, height, start.journal_seconds,
             start.day_seconds);
    const char *source = is_file ? NULL : destination_pipewire_name(to);
    feed->is_on_demand = source != NULL;
    feed->process = source
                        ? media_start(PROCESS_ASKED, "pipewire-out", source, numbers, NULL, reason)
                        : media_start(PROCESS_STREAMED, is_file ? "record" : "share", to, numbers,
                                      NULL, reason);
    return feed->process != NULL;
}

bool live_feed_wants_pictures(LiveFeed *feed) {
    if (!feed->is_on_demand) {
        return true;
    }
    WatchedAnswer answer;
    int count = process_read(feed->process, &answer, sizeof answer, 0);
    feed->is_broken |= count < 0;
    if (count > 0) {
        feed->has_answered = true;
        feed->is_watched = answer.is_watched;
        feed->last_slot = -1;
    }
    return feed->is_watched;
}

double live_feed_seconds(const LiveFeed *feed) {
    return (double)(feed->last_slot + 1) / RECORDED_FPS;
}

// True if it has caught up with the pictures.
static bool send_sound(LiveFeed *feed) {
    int64_t first = (int64_t)((feed->start - REACTION_SECONDS) * SOUNDTRACK_RATE);
    int64_t due = (feed->last_slot + 1) * SOUNDTRACK_RATE / RECORDED_FPS;
    SoundFrame block[SOUND_BLOCK];
    while (!feed->is_on_demand && feed->sound_written < due && !feed->is_broken) {
        int count = soundtrack_read(feed->sound, first + feed->sound_written, block,
                                    (int)fmin((double)(due - feed->sound_written), SOUND_BLOCK));
        if (count == 0) {
            return false;
        }
        send_parcel(feed, (Parcel){.sound_frames = count}, block, (size_t)count * sizeof *block);
        feed->sound_written += count;
    }
    return true;
}

void live_feed_picture(LiveFeed *feed, const uint8_t *planes, size_t size, double time) {
    feed->start = feed->last_slot < 0 ? time : feed->start;
    double early = (double)feed->last_slot + 1 - (time - feed->start) * RECORDED_FPS;
    if (early < SLOT_TOLERANCE) {
        feed->last_slot += 1 + (early > -SLOT_TOLERANCE ? 0 : llround(-early));
        send_parcel(feed, (Parcel){.picture = feed->last_slot}, planes, size);
        send_sound(feed);
    }
}

bool live_feed_finish(LiveFeed *feed, Reason *reason) {
    for (double end = clock_seconds() + SECONDS_FOR_LAST_SOUND;
         !send_sound(feed) && clock_seconds() < end;) {
        clock_sleep(0.01);
    }
    return media_finish(feed->process, feed->is_broken ? 1 : SECONDS_TO_FINISH, reason) &&
           (!feed->is_broken || refuse(reason, "the encoder fell too far behind"));
}
