// PulseAudio, or PipeWire, which speaks its protocol.
#include <pulse/pulseaudio.h>
#include <string.h>

#include "io/audio/sound_server.h"
#include "os/clock.h"

static const double SECONDS_TO_ANSWER = 2;
enum { LATENCY_MICROSECONDS = 20000, TURN_MICROSECONDS = 100000 };

typedef struct {
    uint32_t index; // changes when it is plugged in again
    pa_channel_map map;
} Source;

struct SoundServer {
    pa_mainloop *loop;
    pa_context *context;
    ServerInputs inputs;
    Source *sources;      // one for each of those
    char *default_output; // an id, or NULL
    bool has_changed;     // since they were surveyed

    InputRequest request;
    pa_stream *stream;
    uint32_t index; // of the input that the stream is on
    AudioFormat format;
    size_t frames_used; // of the stream's oldest fragment
};

// Such a stream is the desktop's to place, so its mixer can move it.
static bool may_roam(const InputRequest *request) {
    return request_wants_default(request) && !request->channels;
}

// Handles the server's next news. False if the connection is gone.
static bool turn(SoundServer *server) {
    return pa_mainloop_prepare(server->loop, TURN_MICROSECONDS) >= 0 &&
           pa_mainloop_poll(server->loop) >= 0 && pa_mainloop_dispatch(server->loop) >= 0 &&
           PA_CONTEXT_IS_GOOD(pa_context_get_state(server->context));
}

static bool complete(SoundServer *server, pa_operation *operation) {
    if (!operation) {
        return false;
    }
    while (pa_operation_get_state(operation) == PA_OPERATION_RUNNING && turn(server)) {
    }
    bool is_done = pa_operation_get_state(operation) == PA_OPERATION_DONE;
    pa_operation_unref(operation);
    return is_done;
}

static void replace(char **kept, const char *text) {
    free(*kept);
    *kept = text ? text_copy(text) : NULL;
}

static void note_defaults(pa_context *context, const pa_server_info *info, void *user) {
    (void)context;
    SoundServer *server = user;
    const char *preferred = getenv("PULSE_SOURCE");
    if (info) {
        replace(&server->inputs.default_input,
                preferred && preferred[0] ? preferred : info->default_source_name);
        replace(&server->default_output, info->default_sink_name);
    }
}

static void note_output(pa_context *context, const pa_sink_info *info, int is_last, void *user) {
    (void)context;
    SoundServer *server = user;
    if (!is_last && server->default_output && strcmp(info->name, server->default_output) == 0) {
        replace(&server->inputs.default_monitor, info->monitor_source_name);
    }
}

static void note_input(pa_context *context, const pa_source_info *info, int is_last, void *user) {
    (void)context;
    SoundServer *server = user;
    ServerInputs *inputs = &server->inputs;
    if (!is_last && info->name) {
        int count = inputs->count;
        *ARRAY_APPEND(server->sources, count) = (Source){info->index, info->channel_map};
        *ARRAY_APPEND(inputs->items, inputs->count) = (ServerInput){
            text_copy(info->name), text_copy(info->description ? info->description : ""),
            info->monitor_of_sink != PA_INVALID_INDEX, info->sample_spec.rate,
            info->channel_map.channels};
    }
}

static void note_change(pa_context *context, pa_subscription_event_type_t event, uint32_t index,
                        void *user) {
    (void)context, (void)event, (void)index;
    ((SoundServer *)user)->has_changed = true;
}

// The monitor is looked up, as older PipeWire takes @DEFAULT_MONITOR@ for the default input.
static bool survey(SoundServer *server) {
    pa_context *context = server->context;
    server->has_changed = false;
    server_inputs_free(&server->inputs);
    free(server->sources);
    server->sources = NULL;
    return complete(server, pa_context_get_server_info(context, note_defaults, server)) &&
           complete(server, pa_context_get_sink_info_list(context, note_output, server)) &&
           complete(server, pa_context_get_source_info_list(context, note_input, server));
}

static bool greet(SoundServer *server) {
    pa_context *context = server->context;
    double deadline = clock_seconds() + SECONDS_TO_ANSWER;
    if (pa_context_connect(context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL) < 0) {
        return false;
    }
    while (pa_context_get_state(context) != PA_CONTEXT_READY) {
        if (!turn(server) || clock_seconds() > deadline) {
            return false;
        }
    }
    pa_context_set_subscribe_callback(context, note_change, server);
    pa_subscription_mask_t topics = PA_SUBSCRIPTION_MASK_SOURCE | PA_SUBSCRIPTION_MASK_SERVER;
    return complete(server, pa_context_subscribe(context, topics, NULL, NULL));
}

SoundServer *sound_server_connect(void) {
    SoundServer *server = memory_zeroed(1, sizeof *server);
    server->loop = memory_checked(pa_mainloop_new());
    server->context = pa_context_new(pa_mainloop_get_api(server->loop), "myxo");
    if (!server->context || !greet(server) || !survey(server)) {
        sound_server_close(server);
        return NULL;
    }
    return server;
}

void sound_server_close(SoundServer *server) {
    if (!server) {
        return;
    }
    if (server->context) {
        pa_context_disconnect(server->context); // and so the stream
        pa_context_unref(server->context);
    }
    if (server->stream) {
        pa_stream_unref(server->stream);
    }
    pa_mainloop_free(server->loop);
    server_inputs_free(&server->inputs);
    free(server->sources);
    free(server->default_output);
    free(server);
}

const ServerInputs *sound_server_inputs(const SoundServer *server) {
    return &server->inputs;
}

static const Source *source_of(const SoundServer *server, const ServerInput *input) {
    return &server->sources[input - server->inputs.items];
}

static bool start_stream(SoundServer *server, const ServerInput *input) {
    const InputRequest *request = &server->request;
    // A stream with the input's own layout has nothing to remix. Surround sound that the computer
    // plays is better mixed down, or its bass would be left out.
    pa_channel_map map = source_of(server, input)->map;
    pa_stream_flags_t flags = PA_STREAM_ADJUST_LATENCY;
    if (may_roam(request) || (request_wants_monitor(request) && !request->channels &&
                              pa_channel_map_can_balance(&map))) {
        pa_channel_map_init_stereo(&map);
    } else {
        flags |= PA_STREAM_NO_REMAP_CHANNELS | PA_STREAM_NO_REMIX_CHANNELS;
    }
    pa_sample_spec spec = {PA_SAMPLE_FLOAT32NE, input->sample_rate, map.channels};
    server->format =
        (AudioFormat){(int)spec.rate, input_channel_count(request->channels, map.channels)};
    // WirePlumber remembers by this name where a stream was moved to, and would move the rest too.
    pa_proplist *properties = pa_proplist_new();
    pa_proplist_sets(properties, PA_PROP_APPLICATION_ID, may_roam(request) ? "myxo" : "myxo.fixed");
    server->stream = pa_stream_new_with_proplist(server->context, "input", &spec, &map, properties);
    pa_proplist_free(properties);
    if (!server->stream) {
        return false;
    }
    pa_buffer_attr buffer = {.maxlength = UINT32_MAX,
                             .fragsize = (uint32_t)pa_usec_to_bytes(LATENCY_MICROSECONDS, &spec)};
    // By index, as PipeWire takes an id that starts with a digit for one.
    char index[16];
    text_put(index, sizeof index, "%u", source_of(server, input)->index);
    if (pa_stream_connect_record(server->stream, may_roam(request) ? NULL : index, &buffer,
                                 may_roam(request) ? flags : flags | PA_STREAM_DONT_MOVE) < 0) {
        return false;
    }
    while (pa_stream_get_state(server->stream) == PA_STREAM_CREATING && turn(server)) {
    }
    return pa_stream_get_state(server->stream) == PA_STREAM_READY;
}

// False if the stream is not where the request means, which no flag rules out on every server.
static bool locate_stream(SoundServer *server) {
    InputRequest *request = &server->request;
    Match match = MATCH_NONE;
    const ServerInput *input = server_inputs_choose(&server->inputs, request, &match);
    server->index = pa_stream_get_device_index(server->stream);
    for (int i = 0; may_roam(request) && i < server->inputs.count; i++) {
        input = server->sources[i].index == server->index ? &server->inputs.items[i] : input;
    }
    if (!input || source_of(server, input)->index != server->index) {
        return false;
    }
    request->heard = server_inputs_heard(&server->inputs, input, match);
    return true;
}

bool sound_server_open_input(SoundServer *server, const InputRequest *request, Reason *reason) {
    const ServerInput *input = server_inputs_require(&server->inputs, request, reason);
    if (!input) {
        return false;
    }
    InputIdentity identity = server_inputs_identify(&server->inputs, input);
    server->request = *request;
    if (!start_stream(server, input)) {
        return refuse(reason, "cannot open %s: %s", identity.name,
                      pa_strerror(pa_context_errno(server->context)));
    }
    return locate_stream(server) ||
           refuse(reason, "the sound server gave another input in place of %s", identity.name);
}

AudioFormat sound_server_format(const SoundServer *server) {
    return server->format;
}

InputIdentity sound_server_identity(const SoundServer *server) {
    return server->request.heard;
}

static bool is_in_place(SoundServer *server) {
    while (pa_stream_get_state(server->stream) == PA_STREAM_READY) {
        if (!server->has_changed && pa_stream_get_device_index(server->stream) == server->index) {
            return true;
        }
        if (!survey(server) || !locate_stream(server)) {
            break;
        }
    }
    return false;
}

int sound_server_read(SoundServer *server, float *samples, int most_frames) {
    const void *fragment = NULL;
    size_t size = 0;
    while (!fragment) {
        if (!is_in_place(server) || pa_stream_peek(server->stream, &fragment, &size) < 0 ||
            (size == 0 && !turn(server))) {
            return -1;
        }
        if (!fragment && size > 0) {
            pa_stream_drop(server->stream); // a hole
        }
    }
    size_t stride = pa_frame_size(pa_stream_get_sample_spec(server->stream));
    size_t channels = (size_t)server->format.channels;
    int frames = 0;
    for (; frames < most_frames && server->frames_used < size / stride; frames++) {
        memcpy(samples + (size_t)frames * channels,
               (const char *)fragment + server->frames_used++ * stride, channels * sizeof(float));
    }
    if (server->frames_used == size / stride) {
        server->frames_used = 0;
        pa_stream_drop(server->stream);
    }
    return frames;
}
