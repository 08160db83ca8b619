#include "io/midi/clock_output.h"

#include <string.h>

#include "base/log.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "io/midi/decode.h"
#include "io/midi/ports.h"
#include "io/midi/pulse_schedule.h"
#include "os/clock.h"
#include "os/lock.h"

static const double IDLE_SECONDS = 0.1;
// Between searches for a device that is missing, or that another program holds.
static const double RETRY_SECONDS = 0.5;

typedef struct {
    char device[ADDRESS_SIZE];
    BeatLine clock;
} Order;

struct ClockOutput {
    Worker worker;
    Lock lock;
    Order order; // under the lock
};

static Order current_order(ClockOutput *output) {
    lock_take(&output->lock);
    Order order = output->order;
    lock_release(&output->lock);
    return order;
}

static void send_message(MidiPorts *ports, MidiPort *port, ClockMessage message) {
    MidiBytes bytes = midi_encode_clock(message);
    midi_ports_send(ports, port, &bytes);
}

// Takes all the news. If some was lost, so may the port be.
static bool has_gone(MidiPorts *ports, const MidiPort *port) {
    bool is_gone = false;
    for (MidiNews news; midi_ports_read(ports, &news);) {
        is_gone |=
            news.kind == MIDI_OVERFLOW || (news.kind == MIDI_PORT_GONE && news.port == port->id);
    }
    return is_gone;
}

static bool connect_device(MidiPorts *ports, const char *device, MidiPort *port, Reason *reason) {
    has_gone(ports, port); // what happened before is not about the port that is found now
    MidiPortList outputs = midi_ports_list_outputs(ports);
    int i = 0;
    while (i < outputs.count && !text_starts_with(outputs.items[i].name, device)) {
        i++;
    }
    *port = i < outputs.count ? outputs.items[i] : (MidiPort){0};
    free(outputs.items);
    if (!port->id) {
        return refuse(reason, "no device's name starts with '%s'; 'myxo list devices' has them",
                      device);
    }
    return midi_ports_connect_output(ports, port) ||
           refuse(reason, "%s cannot be opened; close what holds it", port->name);
}

// Until the port has gone, another device is named, or the show ends.
static void send_pulses(ClockOutput *output, MidiPorts *ports, MidiPort *port, const char *device) {
    PulseSchedule schedule = {0};
    while (worker_rest(&output->worker, schedule.due - clock_seconds())) {
        Order order = current_order(output);
        if (has_gone(ports, port)) {
            return;
        }
        if (strcmp(order.device, device) != 0) {
            break;
        }
        ClockMessage messages[MOST_MESSAGES_A_STEP];
        int count = pulse_schedule_step(&schedule, order.clock, clock_seconds(), messages);
        for (int i = 0; i < count; i++) {
            send_message(ports, port, messages[i]);
        }
    }
    send_message(ports, port, (ClockMessage){.kind = CLOCK_STOP});
}

// "" takes it back.
static void report(Reason *standing, const char *problem) {
    if (problem[0] && !text_same(problem, standing->text)) {
        log_line("MIDI clock: %s", problem);
    }
    refuse(standing, "%s", problem);
    open_problem_put("midi", "MIDI clock", problem);
}

static void serve_until_stopped(void *context) {
    ClockOutput *output = context;
    MidiPorts *ports = midi_ports_open();
    Reason standing = {""};
    do {
        Order order = current_order(output);
        MidiPort port = {0};
        Reason reason;
        if (!order.device[0]) {
            report(&standing, "");
        } else if (!ports) {
            report(&standing, "this system has no ALSA sequencer, so none is sent");
        } else if (connect_device(ports, order.device, &port, &reason)) {
            report(&standing, "");
            log_line("MIDI clock: sending to %s", port.name);
            send_pulses(output, ports, &port, order.device);
            midi_ports_disconnect(ports, &port);
        } else {
            report(&standing, reason.text);
        }
    } while (worker_rest(&output->worker, standing.text[0] ? RETRY_SECONDS : IDLE_SECONDS));
    if (ports) {
        midi_ports_close(ports);
    }
}

ClockOutput *clock_output_create(void) {
    return memory_zeroed(1, sizeof(ClockOutput));
}

void clock_output_destroy(ClockOutput *output) {
    if (worker_stop(&output->worker)) {
        free(output);
    }
}

void clock_output_follow(ClockOutput *output, const char *device, BeatLine clock) {
    lock_take(&output->lock);
    text_put(output->order.device, sizeof output->order.device, "%s", device);
    output->order.clock = clock;
    lock_release(&output->lock);
    if (device[0] && !output->worker.thread) {
        worker_start(&output->worker, "midi clock", serve_until_stopped, output);
    }
}
