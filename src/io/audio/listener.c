#include "io/audio/listener.h"

#include <math.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "io/audio/capture.h"
#include "io/audio/sound_card.h"
#include "os/clock.h"
#include "os/lock.h"

static const double REST_SECONDS = 0.003, IDLE_SECONDS = 0.1;
static const double RETRY_SECONDS = 0.3;
// When nothing more comes, what was last heard is held for a moment, and then dies away.
static const double HOLD_SECONDS = 0.1, DECAY_SECONDS = 0.25;
// Music that is further than this from its place jumps there.
static const double MOST_SECONDS_OFF = 0.1;
static const float FAINTEST = 1e-3f;

struct Listener {
    Worker worker;
    Worker lister;
    ChannelMask channels;
    char *device; // NULL is the default
    SoundFile *file;
    double file_seconds;     // played so far
    const SoundFile *played; // that, or a timeline's music
    SoundCard *speakers;
    ListenerTap tap;
    atomic_bool must_switch;
    atomic_bool must_list;

    Lock lock; // guards all below
    char *chosen;
    MusicWish music; // it owns the path
    double music_seconds;
    char hearing[INPUT_NAME_SIZE];
    TextList inputs;
    AnalysisSettings settings;
    AudioFeatures peak;
    bool peak_was_taken;
    double heard_at;
};

// One device, through all its comings and goings.
typedef struct {
    InputRequest request;
    Analyzer *analyzer; // kept while the format is, so the levelling and the beat carry on
    AudioFormat format;
    enum { UNTRIED, HEARD, MISSED } state; // only changes are reported
} Device;

static AnalysisSettings current_settings(Listener *listener) {
    lock_take(&listener->lock);
    AnalysisSettings settings = listener->settings;
    lock_release(&listener->lock);
    return settings;
}

static void publish(Listener *listener, AudioFeatures features) {
    lock_take(&listener->lock);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        float kept = listener->peak_was_taken ? 0 : listener->peak.value[i];
        listener->peak.value[i] = fmaxf(kept, features.value[i]);
    }
    listener->peak.peak = fmaxf(listener->peak_was_taken ? 0 : listener->peak.peak, features.peak);
    listener->peak.beat = features.beat;
    listener->peak.trace = features.trace;
    listener->peak_was_taken = false;
    listener->heard_at = clock_seconds();
    lock_release(&listener->lock);
}

static void name_source(Listener *listener, const char *name) {
    lock_take(&listener->lock);
    text_put(listener->hearing, sizeof listener->hearing, "%s", name);
    lock_release(&listener->lock);
}

// False once the present source is no longer wanted.
static bool rest(Listener *listener, double seconds) {
    return worker_rest(&listener->worker, seconds) && !listener->must_switch;
}

static void put_problem(const char *text) {
    open_problem_put("sound", "/audio/input", text);
}

static void report_missing(Listener *listener, Device *device, const Reason *reason) {
    if (device->state != MISSED) {
        Reason problem;
        refuse(&problem, "%s; playing without sound, and trying again", reason->text);
        log_line("audio: %s", problem.text);
        put_problem(problem.text);
        name_source(listener, "none");
    }
    device->state = MISSED;
}

static void hear(Listener *listener, Device *device, const Capture *capture) {
    if (device->state != HEARD) {
        log_line("audio: listening to %s", capture->opening.input.name);
        put_problem(NULL);
        name_source(listener, capture->opening.input.name);
    }
    device->state = HEARD;
    listener->tap.hear(listener->tap.context, capture->samples, capture->frames, device->format);
    analyzer_feed(device->analyzer, capture->samples, capture->frames, current_settings(listener));
    publish(listener, analyzer_take(device->analyzer));
}

static bool take_opening(Device *device, CaptureOpening *opening) {
    if (device->state == HEARD) {
        device->state = UNTRIED; // it is another input
    }
    device->request.heard = opening->input;
    AudioFormat format = opening->format;
    if (!device->analyzer || format.sample_rate != device->format.sample_rate ||
        format.channels != device->format.channels) {
        analyzer_destroy(device->analyzer);
        device->analyzer = analyzer_create(format, device->request.channels, &opening->reason);
        device->format = format;
    }
    return device->analyzer != NULL;
}

static void follow_capture(Listener *listener, Device *device, Capture *capture) {
    CaptureNews news = CAPTURE_NOTHING_YET;
    while (news != CAPTURE_LOST && rest(listener, 0)) {
        news = capture_next(capture);
        if (news == CAPTURE_OPENED && !take_opening(device, &capture->opening)) {
            news = CAPTURE_LOST;
        }
        if (news == CAPTURE_SOUND) {
            hear(listener, device, capture);
        } else if (news == CAPTURE_REFUSED || news == CAPTURE_LOST) {
            report_missing(listener, device, &capture->opening.reason);
        }
    }
}

static void listen_to_device(Listener *listener, const char *name) {
    Device device = {.request = {.name = name, .channels = listener->channels}};
    do {
        Reason reason;
        Capture *capture = capture_start(&device.request, &reason);
        if (capture) {
            follow_capture(listener, &device, capture);
        } else {
            report_missing(listener, &device, &reason);
        }
        capture_stop(capture);
    } while (rest(listener, RETRY_SECONDS));
    analyzer_destroy(device.analyzer);
}

static void pass_on(void *context, const float *samples, int frames) {
    Listener *listener = context;
    listener->tap.hear(listener->tap.context, samples, frames, sound_file_format(listener->played));
    if (listener->speakers) {
        sound_card_write(listener->speakers, samples, frames);
    }
}

static void start_playing(Listener *listener, SoundFile *file) {
    name_source(listener, "a file");
    listener->played = file;
    listener->speakers = sound_card_open_output(sound_file_format(file));
    sound_file_set_tap(file, (SoundTap){pass_on, listener});
}

static void tell_of_failure(const SoundFile *file) {
    if (sound_file_has_failed(file)) {
        put_problem("the sound file cannot be played any further");
    }
}

static void listen_to_file(Listener *listener) {
    start_playing(listener, listener->file);
    log_line("audio: playing the file on a loop%s",
             listener->speakers ? "" : ", unheard: there is no output");
    double start = clock_seconds() - listener->file_seconds;
    while (rest(listener, REST_SECONDS)) {
        listener->file_seconds = clock_seconds() - start;
        publish(listener, sound_file_play_to(listener->file, listener->file_seconds,
                                             current_settings(listener)));
        tell_of_failure(listener->file);
    }
    sound_card_close(listener->speakers);
}

static void report_music_ready(Listener *listener, double seconds) {
    lock_take(&listener->lock);
    listener->music_seconds = listener->must_switch ? -1 : seconds;
    lock_release(&listener->lock);
}

// In a pause, the picture goes on hearing the sound at that place.
static void follow_music(Listener *listener, SoundFile *file) {
    AudioFeatures heard = {0};
    double paused_at = 0;
    while (rest(listener, REST_SECONDS)) {
        lock_take(&listener->lock);
        MusicWish wish = listener->music;
        AnalysisSettings settings = listener->settings;
        lock_release(&listener->lock);
        double wanted = fmax(wish.seconds + (wish.is_playing ? clock_seconds() - wish.at : 0), 0);
        if (wish.is_playing ? fabs(wanted - sound_file_place(file)) > MOST_SECONDS_OFF
                            : wanted != paused_at) {
            heard = sound_file_seek(file, wanted, settings);
        } else if (wish.is_playing) {
            heard = sound_file_play_to(file, wanted, settings);
        }
        paused_at = wish.is_playing ? -1 : wanted;
        publish(listener, heard);
        report_music_ready(listener, sound_file_seconds(file));
        tell_of_failure(file);
    }
}

static void listen_to_music(Listener *listener, const char *path) {
    Reason reason;
    SoundFile *file = sound_file_open(path, listener->channels, false, &reason);
    if (!file) {
        log_line("audio: %s; the timeline plays without it", reason.text);
        put_problem(reason.text);
        report_music_ready(listener, 0);
        return;
    }
    start_playing(listener, file);
    log_line("audio: playing %s with the timeline%s", path,
             listener->speakers ? "" : ", unheard: there is no output");
    follow_music(listener, file);
    sound_card_close(listener->speakers);
    sound_file_close(file);
}

static void listen_until_stopped(void *context) {
    Listener *listener = context;
    while (!listener->worker.stopping) {
        lock_take(&listener->lock);
        listener->must_switch = false;
        char *chosen = text_copy(listener->chosen);
        char *music = text_copy(listener->music.path);
        lock_release(&listener->lock);
        name_source(listener, "none");
        put_problem(NULL);
        const char *device = chosen[0] ? chosen : listener->device;
        if (music[0]) {
            listen_to_music(listener, music);
        } else if (!chosen[0] && listener->file) {
            listen_to_file(listener);
        } else if (!device || !text_same(device, "none")) {
            listen_to_device(listener, device);
        }
        free(chosen);
        free(music);
        while (rest(listener, IDLE_SECONDS)) {
        }
    }
}

static void list_when_asked(void *context) {
    Listener *listener = context;
    while (worker_rest(&listener->lister, IDLE_SECONDS)) {
        if (atomic_exchange(&listener->must_list, false)) {
            TextList inputs = {0};
            capture_list_inputs(&inputs);
            lock_take(&listener->lock);
            text_list_free(&listener->inputs);
            listener->inputs = inputs;
            lock_release(&listener->lock);
        }
    }
}

double listener_follow_music(Listener *listener, MusicWish wish) {
    lock_take(&listener->lock);
    const char *path = listener->music.path;
    if (!path || strcmp(path, wish.path) != 0) {
        free((char *)path);
        path = text_copy(wish.path);
        listener->music_seconds = -1;
        listener->must_switch = true;
    }
    listener->music = wish;
    listener->music.path = path;
    double seconds = path[0] ? listener->music_seconds : 0;
    lock_release(&listener->lock);
    return seconds;
}

Listener *listener_start(ListenerPlan plan) {
    Listener *listener = memory_zeroed(1, sizeof *listener);
    listener->tap = plan.tap;
    listener->settings = plan.settings;
    listener->device = plan.device ? text_copy(plan.device) : NULL;
    listener->file = plan.file;
    listener->chosen = text_copy(plan.chosen);
    listener->channels = plan.channels;
    listener_follow_music(listener, plan.music);
    worker_start(&listener->worker, "audio", listen_until_stopped, listener);
    worker_start(&listener->lister, "audio inputs", list_when_asked, listener);
    return listener;
}

void listener_switch(Listener *listener, const char *chosen) {
    lock_take(&listener->lock);
    free(listener->chosen);
    listener->chosen = text_copy(chosen);
    listener->must_switch = true;
    lock_release(&listener->lock);
}

void listener_look_for_inputs(Listener *listener) {
    listener->must_list = true;
}

void listener_describe(Listener *listener, char hearing[INPUT_NAME_SIZE], TextList *inputs) {
    lock_take(&listener->lock);
    text_put(hearing, INPUT_NAME_SIZE, "%s", listener->hearing);
    bool are_same = inputs->count == listener->inputs.count;
    for (int i = 0; are_same && i < inputs->count; i++) {
        are_same = strcmp(inputs->items[i], listener->inputs.items[i]) == 0;
    }
    if (!are_same) {
        text_list_free(inputs);
        *inputs = text_list_copy(&listener->inputs);
    }
    lock_release(&listener->lock);
}

bool listener_stop(Listener *listener) {
    if (!listener) {
        return true;
    }
    bool has_stopped = worker_stop(&listener->worker);
    has_stopped &= worker_stop(&listener->lister);
    if (has_stopped) {
        sound_file_close(listener->file);
        free(listener->device);
        free(listener->chosen);
        free((char *)listener->music.path);
        text_list_free(&listener->inputs);
        free(listener);
    }
    return has_stopped;
}

static void fade(AudioFeatures *features, float share) {
    share = share < FAINTEST ? 0 : share;
    for (int i = 0; i < FEATURE_COUNT; i++) {
        features->value[i] *= share;
    }
    for (int i = 0; i < TRACE_SAMPLES; i++) {
        features->trace.wave[i] *= share;
        features->trace.spectrum[i] *= share;
    }
    features->peak *= share;
    features->beat.confidence = 0; // so the tempo coasts
}

AudioFeatures listener_take(Listener *listener, AnalysisSettings settings) {
    lock_take(&listener->lock);
    listener->settings = settings;
    AudioFeatures features = listener->peak;
    double silence = clock_seconds() - listener->heard_at;
    listener->peak_was_taken = true;
    lock_release(&listener->lock);
    features.beat = beat_estimate_later(features.beat, silence);
    if (silence > HOLD_SECONDS) {
        fade(&features, (float)exp((HOLD_SECONDS - silence) / DECAY_SECONDS));
    }
    return features;
}
