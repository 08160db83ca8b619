#include "io/record/soundtrack.h"

#include <SDL_audio.h>
#include <stdatomic.h>
#include <string.h>

#include "base/memory.h"
#include "os/clock.h"
#include "os/lock.h"

enum { KEPT = 30 * SOUNDTRACK_RATE, BLOCK = 1024 };
// Beyond a gap, sound is put where it belongs at once; within the slack, it is left alone.
enum { GAP = SOUNDTRACK_RATE * 15 / 100, SLACK = SOUNDTRACK_RATE / 500 };
// The first sound after a gap may have come late, so for this long what comes sooner corrects it.
enum { SETTLING = SOUNDTRACK_RATE / 2 };
static const double DRIFT_FOLLOWING = 0.01;

struct Soundtrack {
    ChannelMask channels;
    atomic_bool is_wanted;
    Lock lock; // guards all below
    AudioFormat format;
    SDL_AudioStream *resampler;
    int64_t end;
    int64_t settled_at;
    double drift; // frames by which the end has lately been ahead of the clock
    SoundFrame ring[KEPT];
};

Soundtrack *soundtrack_create(ChannelMask channels) {
    Soundtrack *track = memory_zeroed(1, sizeof *track);
    track->channels = channels;
    return track;
}

void soundtrack_destroy(Soundtrack *track) {
    SDL_FreeAudioStream(track->resampler);
    free(track);
}

void soundtrack_want(Soundtrack *track, bool is_wanted) {
    track->is_wanted = is_wanted;
}

static int64_t place_now(void) {
    return (int64_t)(clock_seconds() * SOUNDTRACK_RATE);
}

static void fall_silent_until(Soundtrack *track, int64_t place) {
    for (track->end = SDL_max(track->end, place - KEPT); track->end < place; track->end++) {
        memset(track->ring[track->end % KEPT], 0, sizeof(SoundFrame));
    }
}

static void feed_resampler(Soundtrack *track, const float *samples, int frames) {
    int chosen[2] = {0};
    for (int channel = 0, count = 0; channel < track->format.channels && count < 2; channel++) {
        if (!track->channels || (track->channels >> channel & 1)) {
            chosen[count++] = channel;
            chosen[1] = channel;
        }
    }
    float pairs[BLOCK][2];
    for (int done = 0; done < frames; done += BLOCK) {
        int count = SDL_min(frames - done, BLOCK);
        for (int i = 0; i < count; i++) {
            const float *frame = samples + (size_t)(done + i) * (size_t)track->format.channels;
            pairs[i][0] = frame[chosen[0]];
            pairs[i][1] = frame[chosen[1]];
        }
        SDL_AudioStreamPut(track->resampler, pairs, count * (int)sizeof *pairs);
    }
}

// A backlog, as after a frozen server, would run ahead of the clock, and is dropped.
static void lay_out(Soundtrack *track) {
    int waiting = SDL_AudioStreamAvailable(track->resampler) / (int)sizeof(SoundFrame);
    int64_t due = place_now() - waiting;
    if (waiting == 0) {
        return;
    }
    if (track->end <= due - GAP) {
        fall_silent_until(track, due);
        track->drift = 0;
        track->settled_at = due + SETTLING;
    } else if (track->end < track->settled_at && track->end > due + SLACK) {
        track->end = due;
    }
    bool is_backlog = track->end >= due + GAP;
    track->drift += DRIFT_FOLLOWING * ((double)(track->end - due) - track->drift);
    SoundFrame block[BLOCK];
    for (int bytes = 0; (bytes = SDL_AudioStreamGet(track->resampler, block, sizeof block)) > 0;) {
        int count = bytes / (int)sizeof(SoundFrame);
        int slip = track->drift > SLACK ? -1 : track->drift < -SLACK;
        for (int i = 0; !is_backlog && i < count + slip; i++) {
            memcpy(track->ring[track->end++ % KEPT], block[SDL_min(i, count - 1)],
                   sizeof(SoundFrame));
        }
    }
}

void soundtrack_hear(Soundtrack *track, const float *samples, int frames, AudioFormat format) {
    if (!track->is_wanted) {
        return;
    }
    lock_take(&track->lock);
    if (!track->resampler || format.sample_rate != track->format.sample_rate) {
        SDL_FreeAudioStream(track->resampler);
        track->resampler = SDL_NewAudioStream(AUDIO_F32SYS, SOUNDTRACK_CHANNELS, format.sample_rate,
                                              AUDIO_S16SYS, SOUNDTRACK_CHANNELS, SOUNDTRACK_RATE);
    }
    if (track->resampler) {
        track->format = format;
        feed_resampler(track, samples, frames);
        lay_out(track);
    }
    lock_release(&track->lock);
}

int soundtrack_read(Soundtrack *track, int64_t place, SoundFrame *frames, int most) {
    lock_take(&track->lock);
    fall_silent_until(track, place_now() - 2 * (int64_t)GAP);
    int count = (int)SDL_clamp(track->end - place, 0, most);
    for (int i = 0; i < count; i++) {
        bool is_kept = place + i >= 0 && place + i >= track->end - KEPT;
        memcpy(frames[i], is_kept ? track->ring[(place + i) % KEPT] : (SoundFrame){0},
               sizeof(SoundFrame));
    }
    lock_release(&track->lock);
    return count;
}
