#include "io/audio/listener.h"

#include <SDL_mutex.h>
#include <math.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/worker.h"
#include "io/audio/sound_card.h"

static const double REST_SECONDS = 0.003;
// A stream that has lost its card or server still calls itself active.
static const double LOST_SECONDS = 0.5;
enum { BLOCK_FRAMES = 1024 };

struct Listener {
    Worker worker;
    char *device;
    ChannelMask channels;
    SoundFile *file;

    SDL_mutex *lock; // guards all below
    AnalysisSettings settings;
    AudioFeatures peak;
    bool peak_was_taken;
    double heard_at;
};

static AnalysisSettings current_settings(Listener *listener) {
    SDL_LockMutex(listener->lock);
    AnalysisSettings settings = listener->settings;
    SDL_UnlockMutex(listener->lock);
    return settings;
}

static void publish(Listener *listener, AudioFeatures features) {
    SDL_LockMutex(listener->lock);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        float kept = listener->peak_was_taken ? 0 : listener->peak.value[i];
        listener->peak.value[i] = fmaxf(kept, features.value[i]);
    }
    listener->peak.beat = features.beat;
    listener->peak.trace = features.trace;
    listener->peak_was_taken = false;
    listener->heard_at = clock_seconds();
    SDL_UnlockMutex(listener->lock);
}

static void analyze_card(Listener *listener, SoundCard *card, Analyzer *analyzer) {
    float *block = memory_zeroed((size_t)BLOCK_FRAMES * MOST_CHANNELS, sizeof(float));
    log_line("audio: listening to %s", sound_card_name(card));
    while (worker_rest(&listener->worker, REST_SECONDS)) {
        for (int frames = 0; (frames = sound_card_read(card, block, BLOCK_FRAMES)) > 0;) {
            analyzer_feed(analyzer, block, frames, current_settings(listener));
            publish(listener, analyzer_take(analyzer));
        }
    }
    free(block);
}

static void listen_to_device(void *context) {
    Listener *listener = context;
    Reason reason;
    SoundCard *card = sound_card_open_input(listener->device, listener->channels, &reason);
    Analyzer *analyzer =
        card ? analyzer_create(sound_card_format(card), listener->channels, &reason) : NULL;
    if (analyzer) {
        analyze_card(listener, card, analyzer);
    } else {
        log_line("audio: %s; playing without sound", reason.text);
    }
    analyzer_destroy(analyzer);
    sound_card_close(card);
}

static void play_aloud(void *card, const float *samples, int frames) {
    sound_card_write(card, samples, frames);
}

static void listen_to_file(void *context) {
    Listener *listener = context;
    SoundCard *speakers = sound_card_open_output(sound_file_format(listener->file));
    if (speakers) {
        sound_file_set_tap(listener->file, (SoundTap){play_aloud, speakers});
    }
    log_line("audio: playing the file on a loop%s",
             speakers ? "" : ", unheard: there is no output");
    double start = clock_seconds();
    while (worker_rest(&listener->worker, REST_SECONDS)) {
        double seconds = clock_seconds() - start;
        publish(listener, sound_file_play_to(listener->file, seconds, current_settings(listener)));
    }
    sound_card_close(speakers);
}

static Listener *create(AnalysisSettings settings) {
    Listener *listener = memory_zeroed(1, sizeof *listener);
    listener->lock = memory_checked(SDL_CreateMutex());
    listener->settings = settings;
    return listener;
}

Listener *listener_start_device(const char *name, ChannelMask channels, AnalysisSettings settings) {
    Listener *listener = create(settings);
    listener->device = name ? text_copy(name) : NULL;
    listener->channels = channels;
    worker_start(&listener->worker, "audio", listen_to_device, listener);
    return listener;
}

Listener *listener_start_file(SoundFile *file, AnalysisSettings settings) {
    Listener *listener = create(settings);
    listener->file = file;
    worker_start(&listener->worker, "audio", listen_to_file, listener);
    return listener;
}

void listener_stop(Listener *listener) {
    if (listener && worker_stop(&listener->worker)) {
        sound_file_close(listener->file);
        SDL_DestroyMutex(listener->lock);
        free(listener->device);
        free(listener);
    }
}

AudioFeatures listener_take(Listener *listener, AnalysisSettings settings) {
    SDL_LockMutex(listener->lock);
    listener->settings = settings;
    bool is_lost = listener->heard_at > 0 && clock_seconds() - listener->heard_at > LOST_SECONDS;
    AudioFeatures features = is_lost ? (AudioFeatures){0} : listener->peak;
    features.beat = beat_estimate_later(features.beat, clock_seconds() - listener->heard_at);
    listener->peak_was_taken = true;
    SDL_UnlockMutex(listener->lock);
    if (is_lost) {
        log_limited("audio: the input has stopped sending; playing without sound until it resumes");
    }
    return features;
}
