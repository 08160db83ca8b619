#include "io/audio/sound_server.h"

#include <string.h>

#include "io/audio/win32/wasapi.h"
#include "os/clock.h"

static const double POLL_SECONDS = 0.002, SECONDS_BETWEEN_CHECKS = 0.5;
// A monitor is sent nothing while nothing plays, so after this long we make up its silence.
static const double LONGEST_GAP_SECONDS = 0.05;

struct SoundServer {
    IMMDeviceEnumerator *devices;
    ServerInputs inputs;

    InputRequest request;
    const ServerInput *input;
    WasapiStream stream;
    int stride; // the stream's channels, of which the first are passed on
    AudioFormat format;
    double next_check;
    double heard_until;
    struct {
        const float *samples; // NULL is silence
        UINT32 frames;
        UINT32 used;
    } packet;
};

static void add_input(ServerInputs *inputs, IMMDevice *device, bool is_monitor) {
    char name[INPUT_NAME_SIZE];
    wasapi_put_name(device, name);
    AudioFormat format = wasapi_format(device);
    if (format.channels > 0) {
        *ARRAY_APPEND(inputs->items, inputs->count) = (ServerInput){
            wasapi_id(device), text_format("%s%s", is_monitor ? "Monitor of " : "", name),
            is_monitor, (uint32_t)format.sample_rate, format.channels};
    }
}

static void add_inputs(SoundServer *server, EDataFlow flow) {
    IMMDeviceCollection *all = NULL;
    if (FAILED(IMMDeviceEnumerator_EnumAudioEndpoints(server->devices, flow, DEVICE_STATE_ACTIVE,
                                                      &all))) {
        return;
    }
    IMMDevice *device = NULL;
    for (UINT i = 0; SUCCEEDED(IMMDeviceCollection_Item(all, i, &device)); i++) {
        add_input(&server->inputs, device, flow == eRender);
        IMMDevice_Release(device);
    }
    IMMDeviceCollection_Release(all);
}

SoundServer *sound_server_connect(void) {
    IMMDeviceEnumerator *devices = wasapi_open();
    if (!devices) {
        return NULL;
    }
    SoundServer *server = memory_zeroed(1, sizeof *server);
    server->devices = devices;
    add_inputs(server, eCapture);
    add_inputs(server, eRender);
    server->inputs.default_input = wasapi_default_id(devices, eCapture);
    server->inputs.default_monitor = wasapi_default_id(devices, eRender);
    return server;
}

void sound_server_close(SoundServer *server) {
    if (server) {
        wasapi_stop(&server->stream);
        wasapi_close(server->devices);
        server_inputs_free(&server->inputs);
        free(server);
    }
}

const ServerInputs *sound_server_inputs(const SoundServer *server) {
    return &server->inputs;
}

bool sound_server_open_input(SoundServer *server, const InputRequest *request, Reason *reason) {
    const ServerInput *input = server_inputs_require(&server->inputs, request, reason);
    if (!input) {
        return false;
    }
    Match match = MATCH_NONE;
    server_inputs_choose(&server->inputs, request, &match);
    server->request = *request;
    server->request.heard = server_inputs_heard(&server->inputs, input, match);
    server->input = input;
    // Surround sound that the computer plays is mixed down, or its middle would be left out.
    bool is_mixed = request_wants_monitor(request) && !request->channels;
    server->stride = is_mixed ? input_channel_count(0, input->channels) : input->channels;
    server->format = (AudioFormat){(int)input->sample_rate,
                                   input_channel_count(request->channels, server->stride)};
    server->heard_until = clock_seconds();
    Reason cause;
    return wasapi_start(&server->stream, server->devices, input->id,
                        input->is_monitor ? WASAPI_MONITOR : WASAPI_CAPTURE,
                        (AudioFormat){(int)input->sample_rate, server->stride}, &cause) ||
           refuse(reason, "cannot open %s: %s", server->request.heard.name, cause.text);
}

AudioFormat sound_server_format(const SoundServer *server) {
    return server->format;
}

InputIdentity sound_server_identity(const SoundServer *server) {
    return server->request.heard;
}

static bool has_default_moved(SoundServer *server) {
    bool follows =
        request_wants_default(&server->request) || request_wants_monitor(&server->request);
    if (!follows || clock_seconds() < server->next_check) {
        return false;
    }
    server->next_check = clock_seconds() + SECONDS_BETWEEN_CHECKS;
    char *id = wasapi_default_id(server->devices, server->input->is_monitor ? eRender : eCapture);
    bool has_moved = !id || strcmp(id, server->input->id) != 0;
    free(id);
    return has_moved;
}

// False if the device is gone. There may be no packet.
static bool fetch_packet(SoundServer *server) {
    BYTE *bytes = NULL;
    DWORD flags = 0;
    HRESULT result = IAudioCaptureClient_GetBuffer(server->stream.capture, &bytes,
                                                   &server->packet.frames, &flags, NULL, NULL);
    server->packet.frames = result == S_OK ? server->packet.frames : 0;
    server->packet.samples = flags & AUDCLNT_BUFFERFLAGS_SILENT ? NULL : (const float *)bytes;
    server->packet.used = 0;
    return SUCCEEDED(result);
}

static int take_from_packet(SoundServer *server, float *samples, int most_frames) {
    size_t channels = (size_t)server->format.channels;
    int frames = 0;
    for (; frames < most_frames && server->packet.used < server->packet.frames; frames++) {
        size_t place = (size_t)server->packet.used++ * (size_t)server->stride;
        for (size_t i = 0; i < channels; i++) {
            *samples++ = server->packet.samples ? server->packet.samples[place + i] : 0;
        }
    }
    if (server->packet.used == server->packet.frames) {
        IAudioCaptureClient_ReleaseBuffer(server->stream.capture, server->packet.frames);
    }
    server->heard_until = clock_seconds();
    return frames;
}

static int make_silence(SoundServer *server, float *samples, int most_frames) {
    double gap = clock_seconds() - server->heard_until;
    if (!server->input->is_monitor || gap < LONGEST_GAP_SECONDS) {
        return 0;
    }
    int frames = (int)fmin(gap * server->format.sample_rate, most_frames);
    server->heard_until += (double)frames / server->format.sample_rate;
    memset(samples, 0, (size_t)frames * (size_t)server->format.channels * sizeof *samples);
    return frames;
}

int sound_server_read(SoundServer *server, float *samples, int most_frames) {
    while (server->packet.used == server->packet.frames) {
        if (has_default_moved(server) || !fetch_packet(server)) {
            return -1;
        }
        if (server->packet.frames == 0) {
            int frames = make_silence(server, samples, most_frames);
            if (frames > 0) {
                return frames;
            }
            clock_sleep(POLL_SECONDS);
        }
    }
    return take_from_packet(server, samples, most_frames);
}
