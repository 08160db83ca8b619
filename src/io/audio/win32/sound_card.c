// Only playback, as every input is the sound server's here.
#include "io/audio/sound_card.h"

#include <string.h>

#include "io/audio/server_inputs.h"
#include "io/audio/win32/wasapi.h"
#include "os/clock.h"

static const double LATENCY_SECONDS = 0.03, SECONDS_BETWEEN_CHECKS = 0.5;
// The card's clock is not ours; without a limit the sound would fall ever further behind.
static const double MOST_WAITING_SECONDS = 0.1;

struct SoundCard {
    IMMDeviceEnumerator *devices;
    char *id; // of the output that the stream is on; NULL while there is none
    WasapiStream stream;
    AudioFormat format;
    double next_check;
};

SoundCard *sound_card_open_input(const InputRequest *request, Match rival, Reason *reason) {
    (void)rival;
    server_inputs_require(&(ServerInputs){0}, request, reason);
    return NULL;
}

void sound_card_list_inputs(TextList *names) {
    (void)names;
}

int sound_card_read(SoundCard *card, float *samples, int most_frames) {
    (void)card, (void)samples, (void)most_frames;
    return 0;
}

const char *sound_card_name(const SoundCard *card) {
    return card->id;
}

AudioFormat sound_card_format(const SoundCard *card) {
    return card->format;
}

static void leave_output(SoundCard *card) {
    wasapi_stop(&card->stream);
    free(card->id);
    card->id = NULL;
}

// Windows moves the default when headphones or an HDMI cable are plugged in.
static void follow_default(SoundCard *card) {
    card->next_check = clock_seconds() + SECONDS_BETWEEN_CHECKS;
    char *id = wasapi_default_id(card->devices, eRender);
    if (id && (!card->id || strcmp(id, card->id) != 0)) {
        leave_output(card);
        if (wasapi_start(&card->stream, card->devices, id, WASAPI_PLAY, card->format,
                         &(Reason){0})) {
            card->id = text_copy(id);
        }
    }
    free(id);
}

SoundCard *sound_card_open_output(AudioFormat format) {
    SoundCard *card = memory_zeroed(1, sizeof *card);
    card->format = format;
    card->devices = wasapi_open();
    if (card->devices) {
        follow_default(card);
    }
    if (!card->id) {
        sound_card_close(card);
        return NULL;
    }
    return card;
}

void sound_card_close(SoundCard *card) {
    if (card) {
        leave_output(card);
        wasapi_close(card->devices);
        free(card);
    }
}

// NULL is silence.
static void append(const SoundCard *card, const float *samples, UINT32 frames) {
    BYTE *room = NULL;
    if (frames > 0 && SUCCEEDED(IAudioRenderClient_GetBuffer(card->stream.render, frames, &room))) {
        if (samples) {
            memcpy(room, samples, (size_t)frames * (size_t)card->format.channels * sizeof *samples);
        }
        IAudioRenderClient_ReleaseBuffer(card->stream.render, frames,
                                         samples ? 0 : AUDCLNT_BUFFERFLAGS_SILENT);
    }
}

void sound_card_write(SoundCard *card, const float *samples, int frames) {
    if (clock_seconds() >= card->next_check) {
        follow_default(card);
    }
    UINT32 waiting = 0;
    if (!card->id || FAILED(IAudioClient_GetCurrentPadding(card->stream.client, &waiting))) {
        leave_output(card);
        return;
    }
    if (waiting == 0) { // it has run dry, and would again at once without a head start
        append(card, NULL, (UINT32)(LATENCY_SECONDS * card->format.sample_rate));
    }
    if (waiting < MOST_WAITING_SECONDS * card->format.sample_rate) {
        append(card, samples, (UINT32)frames);
    }
}
