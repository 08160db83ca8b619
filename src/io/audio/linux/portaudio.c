#include <portaudio.h>
#include <string.h>

#include "base/memory.h"
#include "io/audio/ring.h"
#include "io/audio/server_inputs.h"
#include "io/audio/sound_card.h"

static const double LATENCY_SECONDS = 0.02;
static const double MOST_WAITING_SECONDS = 0.1;

struct SoundCard {
    PaStream *stream;
    const char *name;
    bool is_output;
    AudioFormat format;
    Ring ring;
};

static int exchange(const void *input, void *output, unsigned long frames,
                    const PaStreamCallbackTimeInfo *time, PaStreamCallbackFlags flags,
                    void *context) {
    (void)time, (void)flags;
    SoundCard *card = context;
    size_t count = frames * (size_t)card->format.channels;
    if (input) {
        ring_write(&card->ring, input, count);
    }
    if (output) {
        // A short block is better left to grow than played with a hole in it.
        bool is_ready = card->ring.written - card->ring.read >= count;
        memset(output, 0, count * sizeof(float));
        ring_read(&card->ring, output, is_ready ? count : 0);
    }
    return paContinue;
}

static PaDeviceIndex find_input(const char *name, Match rival) {
    if (!name) {
        return Pa_GetDefaultInputDevice();
    }
    // A card that is plugged in again may get another number.
    char stem[INPUT_NAME_SIZE];
    const char *number = strstr(name, " (hw:");
    text_put(stem, sizeof stem, "%.*s", (int)(number ? (size_t)(number - name) : strlen(name)),
             name);
    PaDeviceIndex partial = paNoDevice;
    for (PaDeviceIndex device = Pa_GetDeviceCount() - 1; device >= 0; device--) {
        const PaDeviceInfo *info = Pa_GetDeviceInfo(device);
        if (info->maxInputChannels > 0 && text_same(info->name, name)) {
            return device;
        }
        if (info->maxInputChannels > 0 && rival < MATCH_PART && text_find(info->name, stem)) {
            partial = device;
        }
    }
    return partial;
}

static PaError start_stream(SoundCard *card, PaDeviceIndex device) {
    PaStreamParameters wanted = {device, card->format.channels, paFloat32, LATENCY_SECONDS, NULL};
    card->name = Pa_GetDeviceInfo(device)->name;
    PaError error = Pa_OpenStream(&card->stream, card->is_output ? NULL : &wanted,
                                  card->is_output ? &wanted : NULL, card->format.sample_rate,
                                  paFramesPerBufferUnspecified, paNoFlag, exchange, card);
    return error == paNoError ? Pa_StartStream(card->stream) : error;
}

static bool start_input(SoundCard *card, const InputRequest *request, Match rival, Reason *reason) {
    const char *name = request->name && request->heard.place ? request->heard.name : request->name;
    PaDeviceIndex device = find_input(name, rival);
    if (device == paNoDevice) {
        return name ? refuse(reason, NO_SUCH_INPUT, name)
                    : refuse(reason, "this machine has no input");
    }
    const PaDeviceInfo *info = Pa_GetDeviceInfo(device);
    card->format = (AudioFormat){(int)info->defaultSampleRate,
                                 input_channel_count(request->channels, info->maxInputChannels)};
    PaError error = start_stream(card, device);
    return error == paNoError ||
           refuse(reason, "cannot open %s: %s", info->name, Pa_GetErrorText(error));
}

SoundCard *sound_card_open_input(const InputRequest *request, Match rival, Reason *reason) {
    if (request_wants_monitor(request)) {
        refuse(reason, "monitor needs PulseAudio or PipeWire, and an output");
        return NULL;
    }
    SoundCard *card = memory_zeroed(1, sizeof *card);
    Pa_Initialize(); // after a failure there are simply no devices
    if (!start_input(card, request, rival, reason)) {
        sound_card_close(card);
        return NULL;
    }
    return card;
}

SoundCard *sound_card_open_output(AudioFormat format) {
    SoundCard *card = memory_zeroed(1, sizeof *card);
    card->is_output = true;
    card->format = format;
    Pa_Initialize();
    PaDeviceIndex device = Pa_GetDefaultOutputDevice();
    if (device == paNoDevice || start_stream(card, device) != paNoError) {
        sound_card_close(card);
        return NULL;
    }
    return card;
}

void sound_card_close(SoundCard *card) {
    if (!card) {
        return;
    }
    if (card->stream) {
        if (card->is_output) {
            Pa_StopStream(card->stream); // an abort would cancel a thread of the show's own process
        }
        Pa_CloseStream(card->stream); // aborts it first
    }
    Pa_Terminate();
    free(card);
}

const char *sound_card_name(const SoundCard *card) {
    return card->name;
}

AudioFormat sound_card_format(const SoundCard *card) {
    return card->format;
}

int sound_card_read(SoundCard *card, float *samples, int most_frames) {
    size_t channels = (size_t)card->format.channels;
    return (int)(ring_read(&card->ring, samples, (size_t)most_frames * channels) / channels);
}

void sound_card_write(SoundCard *card, const float *samples, int frames) {
    // The card's clock is not ours; without this the sound would fall ever further behind.
    size_t channels = (size_t)card->format.channels;
    size_t waiting = (card->ring.written - card->ring.read) / channels;
    if ((double)waiting < MOST_WAITING_SECONDS * card->format.sample_rate) {
        ring_write(&card->ring, samples, (size_t)frames * channels);
    }
}

void sound_card_list_inputs(TextList *names) {
    Pa_Initialize();
    for (PaDeviceIndex device = 0; device < Pa_GetDeviceCount(); device++) {
        const PaDeviceInfo *info = Pa_GetDeviceInfo(device);
        if (info->maxInputChannels > 0) {
            text_list_add(names, text_copy(info->name));
        }
    }
    Pa_Terminate();
}
