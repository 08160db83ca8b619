// One run of an encoder, fed with pictures and the sound that goes with them; or of a source of
// PipeWire's, which takes only pictures.
#pragma once

#include "base/worker.h"
#include "io/record/soundtrack.h"
#include "media/media_process.h"
#include "media/recording_mark.h"

// The first two are set before the start.
typedef struct {
    // Whose thread this is; once it is stopping, a stalled encoder is given up.
    const Worker *worker;
    Soundtrack *sound;
    Process *process;
    double start; // of the first picture, by the clock
    int64_t last_slot;
    int64_t sound_written;
    double give_up_at;
    bool is_broken;    // the encoder has gone
    bool is_on_demand; // it says when it is there, and when it wants pictures
    bool has_answered;
    bool is_watched;
} LiveFeed;

bool live_feed_start(LiveFeed *feed, const char *to, bool is_file, int width, int height,
                     TakeStart start, Reason *reason);

// It does not wait.
bool live_feed_wants_pictures(LiveFeed *feed);

// Waits for the encoder.
void live_feed_picture(LiveFeed *feed, const uint8_t *planes, size_t size, double time);

// False, with a reason, unless the encoder took everything and finished.
bool live_feed_finish(LiveFeed *feed, Reason *reason);

double live_feed_seconds(const LiveFeed *feed);
