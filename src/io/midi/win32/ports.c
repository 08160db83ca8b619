// One thread's use of the devices. PortMIDI has no way to wait for a message, so we poll.
#include "io/midi/ports.h"

#include <SDL_mutex.h>
#include <math.h>

#include "base/memory.h"
#include "io/midi/win32/devices.h"
#include "os/clock.h"

static const double POLL_SECONDS = 0.001, IDLE_SECONDS = 0.25;
// Nothing tells us when another program lets go of a device.
static const double RETRY_SECONDS = 2;

typedef struct {
    int port;   // as the caller knows it
    int device; // that one, or the output on which it is answered
    bool is_input;
} Held;

struct MidiPorts {
    SDL_sem *alarm;
    Held *held;
    int held_count;
    int turn; // so that a busy device does not starve the rest
    unsigned changes;
    double retry_at;
};

bool midi_ports_are_within_reach(void) {
    return true;
}

MidiPorts *midi_ports_open(void) {
    midi_devices_join();
    MidiPorts *ports = memory_zeroed(1, sizeof *ports);
    ports->alarm = memory_checked(SDL_CreateSemaphore(0));
    ports->changes = midi_devices_look_for_changes();
    ports->retry_at = INFINITY;
    return ports;
}

static void let_go(MidiPorts *ports, int index) {
    midi_device_close(ports->held[index].device);
    ports->held[index] = ports->held[--ports->held_count];
}

void midi_ports_close(MidiPorts *ports) {
    while (ports->held_count > 0) {
        let_go(ports, 0);
    }
    midi_devices_leave();
    SDL_DestroySemaphore(ports->alarm);
    free(ports->held);
    free(ports);
}

MidiPortList midi_ports_list(MidiPorts *ports) {
    (void)ports;
    return midi_devices_list(true);
}

MidiPortList midi_ports_list_outputs(MidiPorts *ports) {
    (void)ports;
    return midi_devices_list(false);
}

static bool hold(MidiPorts *ports, Held wanted, Reason *reason) {
    for (int i = 0; i < ports->held_count; i++) {
        if (ports->held[i].port == wanted.port && ports->held[i].device == wanted.device) {
            return true;
        }
    }
    if (!midi_device_open(wanted.device, reason)) {
        return false;
    }
    *ARRAY_APPEND(ports->held, ports->held_count) = wanted;
    return true;
}

bool midi_ports_connect(MidiPorts *ports, MidiPort *port, Reason *reason) {
    port->output = 0;
    bool ok = hold(ports, (Held){port->id, port->id, true}, reason);
    ports->retry_at = ok ? ports->retry_at : clock_seconds() + RETRY_SECONDS;
    return ok;
}

bool midi_ports_connect_output(MidiPorts *ports, MidiPort *port) {
    int id = port->output ? 0 : midi_device_find_output(port->id);
    if (id && hold(ports, (Held){port->id, id, false}, &(Reason){0})) {
        port->output = id;
    }
    return port->output != 0;
}

void midi_ports_disconnect(MidiPorts *ports, const MidiPort *port) {
    for (int i = ports->held_count - 1; i >= 0; i--) {
        if (ports->held[i].port == port->id) {
            let_go(ports, i);
        }
    }
}

void midi_ports_send(MidiPorts *ports, MidiPort *port, const MidiBytes *message) {
    if (midi_ports_connect_output(ports, port) && !midi_device_send(port->output, message)) {
        port->output = 0; // it may have gone, so the next message looks again
    }
}

static bool read_change(MidiPorts *ports, MidiNews *news) {
    unsigned changes = midi_devices_look_for_changes();
    if (changes == ports->changes && clock_seconds() < ports->retry_at) {
        return false;
    }
    for (int i = ports->held_count - 1; i >= 0; i--) {
        Held held = ports->held[i];
        if (!midi_device_is_there(held.device)) {
            let_go(ports, i);
            if (held.device == held.port) {
                *news = (MidiNews){MIDI_PORT_GONE, .port = held.port};
                return true;
            }
        }
    }
    ports->changes = changes;
    ports->retry_at = INFINITY;
    *news = (MidiNews){.kind = MIDI_PORTS_CHANGED};
    return true;
}

bool midi_ports_read(MidiPorts *ports, MidiNews *news) {
    for (int i = 0; i < ports->held_count; i++) {
        ports->turn = (ports->turn + 1) % ports->held_count;
        Held held = ports->held[ports->turn];
        if (held.is_input && midi_device_read(held.device, news)) {
            return true;
        }
    }
    return read_change(ports, news);
}

void midi_ports_wait(MidiPorts *ports, double seconds) {
    double most = ports->held_count > 0 ? POLL_SECONDS : IDLE_SECONDS;
    SDL_SemWaitTimeout(ports->alarm, (Uint32)ceil(1000 * fmax(fmin(seconds, most), 0)));
}

void midi_ports_wake(MidiPorts *ports) {
    SDL_SemPost(ports->alarm);
}
