#include "io/midi/input.h"

#include "base/log.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "io/midi/decode.h"
#include "io/midi/ports.h"
#include "os/clock.h"
#include "os/lock.h"

// All that a MIDI cable or a small controller can take.
static const double SECONDS_A_REPLY = 0.001;
// A device's ports appear one by one.
static const double SETTLE_SECONDS = 0.2;
static const double CLOCK_KEPT_SECONDS = 1;
enum { MOST_NEWS_A_TURN = 256, MOST_WAITING_REPLIES = 1024 };

typedef struct {
    char device[ADDRESS_SIZE];
    MidiBytes bytes;
} Outgoing;

struct MidiInput {
    Queue *events;
    Queue *replies;
    Worker worker;
    MidiPorts *ports;
    MidiPortList devices; // those that are connected
    TextList unannounced; // names that the show has yet to hear of
    TextList refused;     // the subjects of the last survey's problems
    double survey_at;     // INFINITY while no port has changed
    double reply_at;
    int clock_sender;
    double clock_kept_until;
    Lock lock;
    char clock_receiver[ADDRESS_SIZE]; // under the lock
};

static MidiPort *find_port(const MidiPortList *list, int id) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].id == id) {
            return &list->items[i];
        }
    }
    return NULL;
}

static bool has_device(const MidiInput *input, const char *name) {
    for (int i = 0; i < input->devices.count; i++) {
        if (text_same(input->devices.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

static bool push(MidiInput *input, Event *event) {
    event->time = clock_seconds();
    if (!queue_push(input->events, event)) {
        log_limited("MIDI arrives faster than frames can take it; some was dropped");
        return false;
    }
    return true;
}

static bool push_from(MidiInput *input, Event *event, const char *device) {
    text_put(event->control.name, sizeof event->control.name, "%s", device);
    return push(input, event);
}

static void push_announcements(MidiInput *input) {
    while (input->unannounced.count > 0) {
        Event event = {.kind = has_device(input, input->unannounced.items[0]) ? EVENT_PLUGGED
                                                                              : EVENT_UNPLUGGED};
        if (!push_from(input, &event, input->unannounced.items[0])) {
            return;
        }
        text_list_remove(&input->unannounced, event.control.name);
    }
}

// Tells the show whether a device of this name is there. Either way, it lets go of its buttons.
static void announce(MidiInput *input, const char *name) {
    if (!text_list_has(&input->unannounced, name)) {
        text_list_add(&input->unannounced, text_copy(name));
    }
    push_announcements(input);
}

static void drop_device(MidiInput *input, MidiPort *device) {
    MidiPort gone = *device;
    *device = input->devices.items[--input->devices.count];
    midi_ports_disconnect(input->ports, &gone);
    announce(input, gone.name);
}

static void report_refusal(const MidiPort *port, const Reason *reason, TextList *refused) {
    log_limited("MIDI: cannot open %s: %s", port->name, reason->text);
    Reason problem;
    refuse(&problem, "cannot be opened: %s; close what holds it, and plug it in again",
           reason->text);
    char *subject = text_format("MIDI device %s", port->name);
    open_problem_put("midi", subject, problem.text);
    text_list_add(refused, subject);
}

// Takes the list.
static void keep_refusals(MidiInput *input, TextList refused) {
    for (int i = 0; i < input->refused.count; i++) {
        if (!text_list_has(&refused, input->refused.items[i])) {
            open_problem_put("midi", input->refused.items[i], NULL);
        }
    }
    text_list_free(&input->refused);
    input->refused = refused;
}

// Devices that are still there are left alone. One that another program holds is tried again next
// time.
static void survey(MidiInput *input) {
    input->survey_at = INFINITY;
    MidiPortList present = midi_ports_list(input->ports);
    for (int i = input->devices.count - 1; i >= 0; i--) {
        MidiPort *device = &input->devices.items[i];
        const MidiPort *port = find_port(&present, device->id);
        if (!port || !text_same(port->name, device->name)) {
            drop_device(input, device);
        }
    }
    TextList refused = {0};
    for (int i = 0; i < present.count; i++) {
        MidiPort *port = &present.items[i];
        Reason reason;
        if (find_port(&input->devices, port->id)) {
            continue;
        }
        if (midi_ports_connect(input->ports, port, &reason)) {
            *ARRAY_APPEND(input->devices.items, input->devices.count) = *port;
            announce(input, port->name);
        } else {
            report_refusal(port, &reason, &refused);
        }
    }
    keep_refusals(input, refused);
    free(present.items);
}

// What was lost may have been any button's release, or any device's going and coming back.
static void recover(MidiInput *input) {
    log_limited("MIDI: too much came at once, and some was lost; held buttons are let go");
    for (int i = input->devices.count - 1; i >= 0; i--) {
        MidiPort *device = &input->devices.items[i];
        if (midi_ports_connect(input->ports, device, &(Reason){0})) {
            announce(input, device->name);
        } else {
            drop_device(input, device);
        }
    }
    survey(input);
}

static bool is_sent_clock(MidiInput *input, const MidiPort *device) {
    lock_take(&input->lock);
    bool is_sent =
        input->clock_receiver[0] && text_starts_with(device->name, input->clock_receiver);
    lock_release(&input->lock);
    return is_sent;
}

// Two devices' clocks would add up to twice the tempo, so the first keeps the lead until it rests.
static bool leads_clock(MidiInput *input, const MidiPort *device) {
    if (device->id != input->clock_sender && clock_seconds() < input->clock_kept_until) {
        return false;
    }
    input->clock_sender = device->id;
    input->clock_kept_until = clock_seconds() + CLOCK_KEPT_SECONDS;
    return true;
}

static void push_message(MidiInput *input, const MidiPort *device, const uint8_t bytes[3]) {
    Event control = {.kind = EVENT_CONTROL};
    Event clock = {.kind = EVENT_CLOCK};
    if (midi_decode(bytes[0], bytes[1], bytes[2], &control.control)) {
        if (!push_from(input, &control, device->name)) {
            announce(input, device->name); // it may have been a release
        }
    } else if (midi_decode_clock(bytes[0], bytes[1], bytes[2], &clock.clock) &&
               !is_sent_clock(input, device) && leads_clock(input, device)) {
        push(input, &clock);
    }
}

static void read_news(MidiInput *input) {
    MidiNews news;
    for (int i = 0; i < MOST_NEWS_A_TURN && midi_ports_read(input->ports, &news); i++) {
        MidiPort *device = find_port(&input->devices, news.port);
        if (news.kind == MIDI_OVERFLOW) {
            recover(input);
        } else if (news.kind == MIDI_PORTS_CHANGED) {
            input->survey_at = fmin(input->survey_at, clock_seconds() + SETTLE_SECONDS);
        } else if (device && news.kind == MIDI_PORT_GONE) {
            drop_device(input, device);
        } else if (device && news.kind == MIDI_PORT_REOPENED) {
            announce(input, device->name);
        } else if (device) {
            push_message(input, device, news.bytes);
        }
    }
}

// False if none was waiting.
static bool send_reply(MidiInput *input) {
    Outgoing reply;
    if (queue_take(input->replies, &reply, 1) == 0) {
        return false;
    }
    for (int i = 0; i < input->devices.count; i++) {
        if (text_same(input->devices.items[i].name, reply.device)) {
            midi_ports_send(input->ports, &input->devices.items[i], &reply.bytes);
        }
    }
    input->reply_at = clock_seconds() + SECONDS_A_REPLY;
    return true;
}

static void serve_until_stopped(void *context) {
    MidiInput *input = context;
    while (worker_rest(&input->worker, 0)) {
        push_announcements(input);
        read_news(input);
        if (clock_seconds() >= input->survey_at) {
            survey(input);
        }
        double due = input->survey_at;
        if (clock_seconds() < input->reply_at || send_reply(input)) {
            due = fmin(due, input->reply_at);
        }
        if (input->unannounced.count > 0) {
            due = fmin(due, clock_seconds() + SETTLE_SECONDS);
        }
        midi_ports_wait(input->ports, due - clock_seconds());
    }
    while (send_reply(input)) {
        clock_sleep(SECONDS_A_REPLY);
    }
    // Here, since each waits until its device has taken everything.
    for (int i = 0; i < input->devices.count; i++) {
        midi_ports_disconnect(input->ports, &input->devices.items[i]);
    }
}

MidiInput *midi_input_start(Queue *events) {
    MidiPorts *ports = midi_ports_open();
    if (!ports) {
        log_line("MIDI: this system has no ALSA sequencer, so no controller can be used");
        return NULL;
    }
    MidiInput *input = memory_zeroed(1, sizeof *input);
    input->events = events;
    input->ports = ports;
    input->replies = queue_create(MOST_WAITING_REPLIES, sizeof(Outgoing));
    worker_start(&input->worker, "midi", serve_until_stopped, input);
    return input;
}

bool midi_input_stop(MidiInput *input) {
    if (!input) {
        return true;
    }
    worker_ask_to_stop(&input->worker);
    midi_ports_wake(input->ports);
    bool has_stopped = worker_stop(&input->worker);
    if (has_stopped) {
        midi_ports_close(input->ports);
        text_list_free(&input->unannounced);
        text_list_free(&input->refused);
        queue_destroy(input->replies);
        free(input->devices.items);
        free(input);
    }
    return has_stopped;
}

void midi_input_reply(MidiInput *input, const char *device, MidiBytes bytes) {
    // A loopback port would bring every light straight back as a press.
    if (midi_is_loopback(device)) {
        return;
    }
    Outgoing reply = {.bytes = bytes};
    text_put(reply.device, sizeof reply.device, "%s", device);
    if (!queue_push(input->replies, &reply)) {
        log_limited("MIDI: lights change faster than they can be sent");
    }
    midi_ports_wake(input->ports);
}

void midi_input_ignore_clock(MidiInput *input, const char *device) {
    if (input) {
        lock_take(&input->lock);
        text_put(input->clock_receiver, sizeof input->clock_receiver, "%s", device);
        lock_release(&input->lock);
    }
}

static void list_names(MidiPortList (*list_ports)(MidiPorts *), TextList *names) {
    MidiPorts *ports = midi_ports_open();
    if (!ports) {
        return;
    }
    MidiPortList list = list_ports(ports);
    for (int i = 0; i < list.count; i++) {
        text_list_add(names, text_copy(list.items[i].name));
    }
    free(list.items);
    midi_ports_close(ports);
}

void midi_list_inputs(TextList *names) {
    list_names(midi_ports_list, names);
}

void midi_list_outputs(TextList *names) {
    list_names(midi_ports_list_outputs, names);
}
