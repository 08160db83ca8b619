#include "io/midi/input.h"

#include <portmidi.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/worker.h"
#include "io/midi/backlog.h"
#include "io/midi/decode.h"
#include "io/midi/plugs.h"

static const double READ_INTERVAL_SECONDS = 0.001;
// A device's ports appear one by one.
static const double SETTLE_SECONDS = 0.2;
static const double CLOCK_KEPT_SECONDS = 1;
enum { BUFFERED_EVENTS = 4096, EVENTS_A_READ = 256, MOST_WAITING_REPLIES = 1024 };

typedef struct {
    const char *name; // PortMIDI's, until it terminates
    PortMidiStream *stream;
    PortMidiStream *output; // opened for the first reply
} Device;

typedef struct {
    char device[ADDRESS_SIZE];
    MidiBytes bytes;
} Reply;

struct MidiInput {
    Queue *events;
    Queue *replies;
    Worker worker;
    Device *devices;
    int device_count;
    TextList announced;
    uint32_t clock_sender;
    double clock_kept_until;
};

static void push(MidiInput *input, Event *event) {
    event->time = clock_seconds();
    if (!queue_push(input->events, event)) {
        log_limited("MIDI arrives faster than frames can take it; some was dropped");
    }
}

static void push_from(MidiInput *input, Event *event, const char *device) {
    text_put(event->control.name, sizeof event->control.name, "%s", device);
    push(input, event);
}

// Without a clock of ours, PortMIDI would start a timer thread.
static PmTimestamp no_clock(void *context) {
    (void)context;
    return 0;
}

static void open_device(MidiInput *input, PmDeviceID id, const char *name) {
    PortMidiStream *stream = NULL;
    PmError error = Pm_OpenInput(&stream, id, NULL, BUFFERED_EVENTS, no_clock, NULL);
    if (error != pmNoError) {
        log_limited("MIDI: cannot open %s: %s", name, Pm_GetErrorText(error));
        return;
    }
    Pm_SetFilter(stream, PM_FILT_ACTIVE | PM_FILT_SYSEX | PM_FILT_AFTERTOUCH);
    *ARRAY_APPEND(input->devices, input->device_count) = (Device){name, stream, NULL};
}

static void announce_changes(MidiInput *input) {
    TextList present = {0};
    for (int i = 0; i < input->device_count; i++) {
        const char *name = input->devices[i].name;
        text_list_add(&present, text_copy(name));
        push_from(input, &(Event){.kind = EVENT_PLUGGED}, name);
    }
    for (int i = 0; i < input->announced.count; i++) {
        if (!text_list_has(&present, input->announced.items[i])) {
            push_from(input, &(Event){.kind = EVENT_UNPLUGGED}, input->announced.items[i]);
        }
    }
    text_list_free(&input->announced);
    input->announced = present;
}

static void open_all(MidiInput *input) {
    Pm_Initialize();
    backlog_widen();
    for (PmDeviceID id = 0; id < Pm_CountDevices(); id++) {
        const PmDeviceInfo *info = Pm_GetDeviceInfo(id);
        if (info->input) {
            open_device(input, id, info->name);
        }
    }
    announce_changes(input);
}

static void close_all(MidiInput *input) {
    for (int i = 0; i < input->device_count; i++) {
        Pm_Close(input->devices[i].stream);
        if (input->devices[i].output) {
            Pm_Close(input->devices[i].output);
        }
    }
    input->device_count = 0;
    Pm_Terminate();
}

// Two devices' clocks would add up to twice the tempo, so the first keeps the lead until it rests.
static bool leads_clock(MidiInput *input, const Device *device) {
    uint32_t sender = hash_text(device->name);
    if (sender != input->clock_sender && clock_seconds() < input->clock_kept_until) {
        return false;
    }
    input->clock_sender = sender;
    input->clock_kept_until = clock_seconds() + CLOCK_KEPT_SECONDS;
    return true;
}

static void push_message(MidiInput *input, const Device *device, PmMessage bytes) {
    int status = Pm_MessageStatus(bytes);
    int first = Pm_MessageData1(bytes);
    int second = Pm_MessageData2(bytes);
    Event control = {.kind = EVENT_CONTROL};
    Event clock = {.kind = EVENT_CLOCK};
    if (midi_decode(status, first, second, &control.control)) {
        push_from(input, &control, device->name);
    } else if (midi_decode_clock(status, first, second, &clock.clock) &&
               leads_clock(input, device)) {
        push(input, &clock);
    }
}

static void read_device(MidiInput *input, const Device *device) {
    PmEvent batch[EVENTS_A_READ];
    int count = 0;
    while ((count = Pm_Read(device->stream, batch, EVENTS_A_READ)) > 0) {
        for (int i = 0; i < count; i++) {
            push_message(input, device, batch[i].message);
        }
    }
    if (count < 0) {
        log_limited("MIDI: %s: %s", device->name, Pm_GetErrorText((PmError)count));
    }
}

static void open_output(Device *device) {
    for (PmDeviceID id = 0; !device->output && id < Pm_CountDevices(); id++) {
        const PmDeviceInfo *info = Pm_GetDeviceInfo(id);
        if (info->output && text_same(info->name, device->name) &&
            Pm_OpenOutput(&device->output, id, NULL, 0, no_clock, NULL, 0) != pmNoError) {
            device->output = NULL;
        }
    }
}

// One a millisecond, which is all that a MIDI cable or a small controller can take.
static void write_reply(MidiInput *input) {
    Reply reply;
    bool has_reply = queue_take(input->replies, &reply, 1) > 0;
    for (int i = 0; has_reply && i < input->device_count; i++) {
        Device *device = &input->devices[i];
        uint8_t *bytes = reply.bytes.bytes;
        if (!text_same(device->name, reply.device)) {
            continue;
        }
        open_output(device);
        if (device->output && bytes[0] == 0xF0) {
            Pm_WriteSysEx(device->output, 0, bytes);
        } else if (device->output) {
            Pm_WriteShort(device->output, 0, Pm_Message(bytes[0], bytes[1], bytes[2]));
        }
    }
}

static void read_until_stopped(void *context) {
    MidiInput *input = context;
    Plugs *plugs = plugs_open();
    if (!plugs) {
        log_line("MIDI: this system has no ALSA sequencer, so no controller can be used");
        return;
    }
    open_all(input);
    double reopen_at = 0;
    while (worker_rest(&input->worker, READ_INTERVAL_SECONDS)) {
        for (int i = 0; i < input->device_count; i++) {
            read_device(input, &input->devices[i]);
        }
        write_reply(input);
        if (plugs_changed(plugs)) {
            reopen_at = clock_seconds() + SETTLE_SECONDS;
        }
        if (reopen_at > 0 && clock_seconds() > reopen_at) {
            reopen_at = 0;
            close_all(input); // PortMIDI lists devices only as it starts
            open_all(input);
        }
    }
    close_all(input);
    plugs_close(plugs);
}

MidiInput *midi_input_start(Queue *events) {
    MidiInput *input = memory_zeroed(1, sizeof *input);
    input->events = events;
    input->replies = queue_create(MOST_WAITING_REPLIES, sizeof(Reply));
    worker_start(&input->worker, "midi", read_until_stopped, input);
    return input;
}

void midi_input_stop(MidiInput *input) {
    if (input && worker_stop(&input->worker)) {
        text_list_free(&input->announced);
        queue_destroy(input->replies);
        free(input->devices);
        free(input);
    }
}

void midi_input_reply(MidiInput *input, const char *device, MidiBytes bytes) {
    Reply reply = {.bytes = bytes};
    text_put(reply.device, sizeof reply.device, "%s", device);
    // ALSA's loopback port would bring every light straight back as a press.
    if (!midi_is_loopback(device) && !queue_push(input->replies, &reply)) {
        log_limited("MIDI: lights change faster than they can be sent");
    }
}

void midi_list_inputs(TextList *names) {
    Pm_Initialize();
    for (PmDeviceID id = 0; id < Pm_CountDevices(); id++) {
        const PmDeviceInfo *info = Pm_GetDeviceInfo(id);
        if (info->input) {
            text_list_add(names, text_copy(info->name));
        }
    }
    Pm_Terminate();
}
