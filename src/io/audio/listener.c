#include "io/audio/listener.h"

#include <SDL_mutex.h>
#include <math.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/worker.h"
#include "io/audio/sound_card.h"

static const double REST_SECONDS = 0.003, IDLE_SECONDS = 0.1;
// A stream that has lost its card or server still calls itself active.
static const double LOST_SECONDS = 0.5;
enum { BLOCK_FRAMES = 1024 };

struct Listener {
    Worker worker;
    ChannelMask channels;
    SoundFile *file;
    atomic_bool must_switch;
    atomic_bool must_list;

    SDL_mutex *lock; // guards all below
    char *device;    // NULL is the default
    char hearing[LISTENER_NAME_SIZE];
    TextList inputs;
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
    listener->peak.peak = fmaxf(listener->peak_was_taken ? 0 : listener->peak.peak, features.peak);
    listener->peak.beat = features.beat;
    listener->peak.trace = features.trace;
    listener->peak_was_taken = false;
    listener->heard_at = clock_seconds();
    SDL_UnlockMutex(listener->lock);
}

static void begin_hearing(Listener *listener, const char *name) {
    SDL_LockMutex(listener->lock);
    text_put(listener->hearing, sizeof listener->hearing, "%s", name);
    listener->peak = (AudioFeatures){0};
    listener->heard_at = 0;
    SDL_UnlockMutex(listener->lock);
}

// False once the present source is no longer wanted. PortAudio belongs to this thread, so the
// inputs are listed here too.
static bool rest(Listener *listener, double seconds) {
    if (atomic_exchange(&listener->must_list, false)) {
        TextList inputs = {0};
        sound_card_list_inputs(&inputs);
        SDL_LockMutex(listener->lock);
        text_list_free(&listener->inputs);
        listener->inputs = inputs;
        SDL_UnlockMutex(listener->lock);
    }
    return worker_rest(&listener->worker, seconds) && !listener->must_switch;
}

static void analyze_card(Listener *listener, SoundCard *card, Analyzer *analyzer) {
    float *block = memory_zeroed((size_t)BLOCK_FRAMES * MOST_CHANNELS, sizeof(float));
    log_line("audio: listening to %s", sound_card_name(card));
    while (rest(listener, REST_SECONDS)) {
        for (int frames = 0; (frames = sound_card_read(card, block, BLOCK_FRAMES)) > 0;) {
            analyzer_feed(analyzer, block, frames, current_settings(listener));
            publish(listener, analyzer_take(analyzer));
        }
    }
    free(block);
}

static void listen_to_device(Listener *listener, const char *device) {
    Reason reason;
    SoundCard *card = sound_card_open_input(device, listener->channels, &reason);
    Analyzer *analyzer =
        card ? analyzer_create(sound_card_format(card), listener->channels, &reason) : NULL;
    if (analyzer) {
        begin_hearing(listener,
                      device && text_same(device, "monitor") ? device : sound_card_name(card));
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

static void listen_to_file(Listener *listener) {
    begin_hearing(listener, "a file");
    SoundCard *speakers = sound_card_open_output(sound_file_format(listener->file));
    if (speakers) {
        sound_file_set_tap(listener->file, (SoundTap){play_aloud, speakers});
    }
    log_line("audio: playing the file on a loop%s",
             speakers ? "" : ", unheard: there is no output");
    double start = clock_seconds();
    while (rest(listener, REST_SECONDS)) {
        double seconds = clock_seconds() - start;
        publish(listener, sound_file_play_to(listener->file, seconds, current_settings(listener)));
    }
    sound_card_close(speakers);
}

static void listen_until_stopped(void *context) {
    Listener *listener = context;
    if (listener->file) {
        listen_to_file(listener);
    }
    while (!listener->worker.stopping) {
        SDL_LockMutex(listener->lock);
        listener->must_switch = false;
        char *device = listener->device ? text_copy(listener->device) : NULL;
        SDL_UnlockMutex(listener->lock);
        if (!device || !text_same(device, "none")) {
            listen_to_device(listener, device);
        }
        free(device);
        begin_hearing(listener, "none");
        while (rest(listener, IDLE_SECONDS)) {
        }
    }
}

Listener *listener_start(const char *device, SoundFile *file, ChannelMask channels,
                         AnalysisSettings settings) {
    Listener *listener = memory_zeroed(1, sizeof *listener);
    listener->lock = memory_checked(SDL_CreateMutex());
    listener->settings = settings;
    listener->device = device ? text_copy(device) : NULL;
    listener->file = file;
    listener->channels = channels;
    worker_start(&listener->worker, "audio", listen_until_stopped, listener);
    return listener;
}

void listener_switch(Listener *listener, const char *device) {
    SDL_LockMutex(listener->lock);
    free(listener->device);
    listener->device = text_copy(device);
    listener->must_switch = true;
    SDL_UnlockMutex(listener->lock);
}

void listener_look_for_inputs(Listener *listener) {
    listener->must_list = true;
}

void listener_describe(Listener *listener, char hearing[LISTENER_NAME_SIZE], TextList *inputs) {
    SDL_LockMutex(listener->lock);
    text_put(hearing, LISTENER_NAME_SIZE, "%s", listener->hearing);
    for (int i = 0; i < listener->inputs.count; i++) {
        text_list_add(inputs, text_copy(listener->inputs.items[i]));
    }
    SDL_UnlockMutex(listener->lock);
}

void listener_stop(Listener *listener) {
    if (listener && worker_stop(&listener->worker)) {
        sound_file_close(listener->file);
        SDL_DestroyMutex(listener->lock);
        free(listener->device);
        text_list_free(&listener->inputs);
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
