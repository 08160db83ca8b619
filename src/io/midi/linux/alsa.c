// MIDI ports through ALSA's sequencer. myxo is a MIDI 1.0 client, for which the kernel translates
// what MIDI 2.0 devices send and take.
#include <alsa/asoundlib.h>
#include <sys/eventfd.h>

#include "base/memory.h"
#include "io/midi/ports.h"

// The kernel's limit. It drops them all if one more comes before a read.
enum { MOST_WAITING_EVENTS = 2000 };
// SND_SEQ_PORT_CAP_UMP_ENDPOINT, which alsa-lib names only from 1.2.10.
enum { UMP_ENDPOINT = 1 << 9 };
// A registered parameter is one event, but four controller messages.
enum { MOST_BYTES_AN_EVENT = 12 };

struct MidiPorts {
    snd_seq_t *sequencer;
    snd_seq_addr_t own;
    snd_midi_event_t *encoder;
    snd_midi_event_t *decoder;
    int alarm;
    struct {
        int port;
        uint8_t bytes[MOST_BYTES_AN_EVENT];
        long count;
        long next;
    } decoded;
};

static int id_of(snd_seq_addr_t address) {
    return address.client << 8 | address.port;
}

static snd_seq_addr_t address_of(int id) {
    return (snd_seq_addr_t){(unsigned char)(id >> 8), (unsigned char)id};
}

bool midi_ports_are_within_reach(void) {
    return access("/dev/snd/seq", R_OK | W_OK) == 0;
}

MidiPorts *midi_ports_open(void) {
    snd_seq_t *sequencer = NULL;
    if (snd_seq_open(&sequencer, "default", SND_SEQ_OPEN_DUPLEX, SND_SEQ_NONBLOCK) < 0) {
        return NULL;
    }
    snd_seq_set_client_name(sequencer, "myxo");
    snd_seq_set_client_pool_input(sequencer, MOST_WAITING_EVENTS);
    // A sysex that fitted the pool but not this buffer could never be read, nor anything after it.
    snd_seq_set_input_buffer_size(sequencer, sizeof(snd_seq_event_t) * 2 * MOST_WAITING_EVENTS);
    // Others cannot subscribe to it, so no myxo takes it for a device. PipeWire's are the same.
    int own = snd_seq_create_simple_port(sequencer, "myxo",
                                         SND_SEQ_PORT_CAP_READ | SND_SEQ_PORT_CAP_WRITE |
                                             SND_SEQ_PORT_CAP_NO_EXPORT,
                                         SND_SEQ_PORT_TYPE_APPLICATION);
    MidiPorts *ports = memory_zeroed(1, sizeof *ports);
    ports->sequencer = sequencer;
    ports->own = (snd_seq_addr_t){(unsigned char)snd_seq_client_id(sequencer), (unsigned char)own};
    ports->alarm = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (own < 0 || ports->alarm < 0 || snd_midi_event_new(MOST_MIDI_BYTES, &ports->encoder) < 0 ||
        snd_midi_event_new(0, &ports->decoder) < 0 ||
        snd_seq_connect_from(sequencer, own, SND_SEQ_CLIENT_SYSTEM, SND_SEQ_PORT_SYSTEM_ANNOUNCE) <
            0) {
        midi_ports_close(ports);
        return NULL;
    }
    snd_midi_event_no_status(ports->decoder, 1);
    return ports;
}

void midi_ports_close(MidiPorts *ports) {
    snd_midi_event_free(ports->encoder);
    snd_midi_event_free(ports->decoder);
    snd_seq_close(ports->sequencer);
    if (ports->alarm >= 0) {
        close(ports->alarm);
    }
    free(ports);
}

// A MIDI 2.0 device's first port repeats all that its others send, so it counts only if alone.
static void list_client(MidiPorts *ports, int client, unsigned ability, MidiPortList *list) {
    snd_seq_port_info_t *info = NULL;
    snd_seq_port_info_alloca(&info);
    snd_seq_port_info_set_client(info, client);
    snd_seq_port_info_set_port(info, -1);
    bool follows_endpoint = false;
    while (snd_seq_query_next_port(ports->sequencer, info) == 0) {
        unsigned abilities = snd_seq_port_info_get_capability(info);
        if (abilities & ability) {
            MidiPort *port = follows_endpoint ? &list->items[list->count - 1]
                                              : ARRAY_APPEND(list->items, list->count);
            port->id = id_of(*snd_seq_port_info_get_addr(info));
            text_put(port->name, sizeof port->name, "%s", snd_seq_port_info_get_name(info));
            follows_endpoint = abilities & UMP_ENDPOINT;
        }
    }
}

static MidiPortList list_able(MidiPorts *ports, unsigned ability) {
    MidiPortList list = {0};
    snd_seq_client_info_t *info = NULL;
    snd_seq_client_info_alloca(&info);
    snd_seq_client_info_set_client(info, SND_SEQ_CLIENT_SYSTEM); // whose ports are no devices
    while (snd_seq_query_next_client(ports->sequencer, info) == 0) {
        list_client(ports, snd_seq_client_info_get_client(info), ability, &list);
    }
    return list;
}

MidiPortList midi_ports_list(MidiPorts *ports) {
    return list_able(ports, SND_SEQ_PORT_CAP_SUBS_READ);
}

MidiPortList midi_ports_list_outputs(MidiPorts *ports) {
    return list_able(ports, SND_SEQ_PORT_CAP_SUBS_WRITE);
}

// It asks first, as "busy" means both "done already" and "another program has the device".
static int subscribe(MidiPorts *ports, snd_seq_addr_t from, snd_seq_addr_t to) {
    snd_seq_port_subscribe_t *link = NULL;
    snd_seq_port_subscribe_alloca(&link);
    snd_seq_port_subscribe_set_sender(link, &from);
    snd_seq_port_subscribe_set_dest(link, &to);
    return snd_seq_get_port_subscription(ports->sequencer, link) == 0
               ? 0
               : snd_seq_subscribe_port(ports->sequencer, link);
}

bool midi_ports_connect(MidiPorts *ports, MidiPort *port, Reason *reason) {
    port->output = 0;
    int error = subscribe(ports, address_of(port->id), ports->own);
    return error >= 0 || refuse(reason, "%s", snd_strerror(error));
}

void midi_ports_disconnect(MidiPorts *ports, const MidiPort *port) {
    snd_seq_addr_t input = address_of(port->id);
    snd_seq_addr_t output = address_of(port->output);
    snd_seq_disconnect_from(ports->sequencer, ports->own.port, input.client, input.port);
    if (port->output) {
        snd_seq_disconnect_to(ports->sequencer, ports->own.port, output.client, output.port);
    }
}

// False for what changes no port, such as our own subscriptions.
static bool read_announcement(const snd_seq_event_t *event, MidiNews *news) {
    *news = event->type == SND_SEQ_EVENT_PORT_EXIT
                ? (MidiNews){MIDI_PORT_GONE, .port = id_of(event->data.addr)}
                : (MidiNews){.kind = MIDI_PORTS_CHANGED};
    return event->type != SND_SEQ_EVENT_PORT_SUBSCRIBED &&
           event->type != SND_SEQ_EVENT_PORT_UNSUBSCRIBED;
}

static bool has_decoded(const MidiPorts *ports) {
    return ports->decoded.next < ports->decoded.count;
}

bool midi_ports_read(MidiPorts *ports, MidiNews *news) {
    while (!has_decoded(ports)) {
        snd_seq_event_t *event = NULL;
        int result = snd_seq_event_input(ports->sequencer, &event);
        if (result < 0) {
            *news = (MidiNews){.kind = MIDI_OVERFLOW};
            return result == -ENOSPC;
        }
        if (event->source.client == SND_SEQ_CLIENT_SYSTEM) {
            if (read_announcement(event, news)) {
                return true;
            }
        } else if (event->type != SND_SEQ_EVENT_SYSEX) {
            memset(&ports->decoded, 0, sizeof ports->decoded);
            ports->decoded.port = id_of(event->source);
            ports->decoded.count = snd_midi_event_decode(ports->decoder, ports->decoded.bytes,
                                                         MOST_BYTES_AN_EVENT, event);
        }
    }
    *news = (MidiNews){MIDI_MESSAGE, .port = ports->decoded.port};
    memcpy(news->bytes, ports->decoded.bytes + ports->decoded.next, sizeof news->bytes);
    ports->decoded.next += sizeof news->bytes;
    return true;
}

// Hardware answers on the port that it sends from. A program may have a second one of that name.
static int open_output(MidiPorts *ports, const MidiPort *port) {
    MidiPortList outputs = midi_ports_list_outputs(ports);
    int id = 0;
    for (int i = 0; i < outputs.count; i++) {
        const MidiPort *output = &outputs.items[i];
        if (output->id == port->id || (!id && text_same(output->name, port->name))) {
            id = output->id;
        }
    }
    free(outputs.items);
    return id && subscribe(ports, ports->own, address_of(id)) >= 0 ? id : 0;
}

bool midi_ports_connect_output(MidiPorts *ports, MidiPort *port) {
    port->output = port->output ? port->output : open_output(ports, port);
    return port->output != 0;
}

void midi_ports_send(MidiPorts *ports, MidiPort *port, const MidiBytes *message) {
    midi_ports_connect_output(ports, port);
    snd_seq_event_t event = {.source = ports->own, .dest = address_of(port->output)};
    snd_seq_ev_set_direct(&event);
    snd_midi_event_reset_encode(ports->encoder);
    if (port->output &&
        snd_midi_event_encode(ports->encoder, message->bytes, message->count, &event) > 0 &&
        snd_seq_event_output_direct(ports->sequencer, &event) < 0) {
        port->output = 0; // it may have gone, so the next message looks again
    }
}

void midi_ports_wait(MidiPorts *ports, double seconds) {
    if (has_decoded(ports) || snd_seq_event_input_pending(ports->sequencer, 0) > 0) {
        return;
    }
    struct pollfd watched[2] = {{.fd = ports->alarm, .events = POLLIN}};
    snd_seq_poll_descriptors(ports->sequencer, &watched[1], 1, POLLIN);
    poll(watched, 2, isinf(seconds) ? -1 : (int)ceil(fmax(seconds, 0) * 1000));
    if (watched[0].revents) {
        eventfd_read(ports->alarm, &(eventfd_t){0});
    }
}

void midi_ports_wake(MidiPorts *ports) {
    eventfd_write(ports->alarm, 1);
}
