#include "io/dmx/receiver.h"

#include <errno.h>

#include "base/log.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "io/admission.h"
#include "io/dmx/desks.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/lock.h"
#include "os/udp.h"

static const double POLL_SECONDS = 0.005, RETRY_SECONDS = 2;
enum { MOST_PACKETS_A_POLL = 256 };

// One for each protocol, and one for each universe's multicast group.
enum { FIRST_GROUP = 2, MOST_PORTS = FIRST_GROUP + MOST_HEARD_UNIVERSES };

typedef struct {
    DmxProtocol protocol; // none if it is not wanted
    uint32_t host;
    UdpSocket *socket;
    bool has_failed;
} Port;

struct DmxReceiver {
    Worker worker;
    uint32_t revision; // of the mappings
    Lock lock;
    DeskWish wish;
    bool is_wish_new;

    TextList allowed; // this and the rest are the thread's
    Admission admission;
    Port ports[MOST_PORTS];
    Desks desks;
};

static void report(Port *port, const char *error) {
    const ProtocolFacts *facts = &DMX_PROTOCOLS[port->protocol];
    Reason problem = {""};
    if (error) {
        refuse(&problem, "no desk is heard, as UDP port %d cannot be shared: %s", facts->port,
               error);
    }
    if (error && !port->has_failed) {
        log_limited("%s: %s", facts->name, problem.text);
    }
    if (error || port->has_failed) {
        open_problem_put("desk", facts->name, problem.text);
    }
    port->has_failed = error != NULL;
}

static void keep_port(Port *port, DmxProtocol protocol, uint32_t host) {
    if (port->protocol != protocol || port->host != host) {
        report(port, NULL);
        udp_close(port->socket);
        *port = (Port){protocol, .host = host};
    }
    if (protocol && !port->socket) {
        port->socket = udp_open_shared((UdpAddress){host, (uint32_t)DMX_PROTOCOLS[protocol].port});
        report(port, port->socket ? NULL : error_text(errno));
    }
}

// Again and again, as a port may come free and a cable be plugged in.
static void keep_ports(DmxReceiver *receiver) {
    const Desks *desks = &receiver->desks;
    uint32_t own_host = admission_own_host(&receiver->admission);
    keep_port(&receiver->ports[0], desks->count ? PROTOCOL_ARTNET : PROTOCOL_NONE, own_host);
    keep_port(&receiver->ports[1], desks->count ? PROTOCOL_SACN : PROTOCOL_NONE, own_host);
    for (int i = 0; i < MOST_HEARD_UNIVERSES; i++) {
        Port *port = &receiver->ports[FIRST_GROUP + i];
        int universe = i < desks->count ? desks->universes[i].bound.number : 0;
        bool is_wanted = universe > 0 && admission_is_open(&receiver->admission);
        keep_port(port, is_wanted ? PROTOCOL_SACN : PROTOCOL_NONE, sacn_group(universe));
        if (port->socket) {
            udp_join(port->socket, port->host);
        }
    }
}

static void answer_poll(const Desks *desks, const Port *port, uint32_t host) {
    const ProtocolFacts *artnet = &DMX_PROTOCOLS[PROTOCOL_ARTNET];
    uint32_t own_host = udp_route(host).own_host;
    for (int i = 0, index = 1; i < desks->count; i++) {
        int universe = desks->universes[i].bound.number;
        uint8_t bytes[LARGEST_DMX_PACKET];
        if (universe <= artnet->last_universe) {
            udp_send(port->socket, bytes,
                     artnet_write_poll_reply(own_host, universe, index++, bytes),
                     (UdpAddress){host, (uint32_t)artnet->port});
        }
    }
}

// False if there was no packet.
static bool receive(DmxReceiver *receiver, const Port *port) {
    uint8_t bytes[LARGEST_DMX_PACKET];
    UdpAddress from;
    int size = port->socket ? udp_receive(port->socket, bytes, sizeof bytes, 0, &from) : -1;
    if (size < 0) {
        return false;
    }
    DmxPacket packet = dmx_packet_read(port->protocol, bytes, (size_t)size);
    if ((packet.kind != PACKET_POLL && !desks_want(&receiver->desks, &packet)) ||
        !admission_check(&receiver->admission, from.host, DMX_PROTOCOLS[port->protocol].name)) {
        return true;
    }
    if (packet.kind == PACKET_POLL) {
        answer_poll(&receiver->desks, port, from.host);
    } else {
        desks_hear(&receiver->desks, &packet, from.host, clock_seconds());
    }
    return true;
}

static bool take_wish(DmxReceiver *receiver) {
    lock_take(&receiver->lock);
    bool is_new = receiver->is_wish_new;
    if (is_new) {
        desks_follow(&receiver->desks, &receiver->wish);
    }
    receiver->is_wish_new = false;
    lock_release(&receiver->lock);
    return is_new;
}

static void listen_until_stopped(void *context) {
    DmxReceiver *receiver = context;
    for (int i = 0; i < receiver->allowed.count; i++) {
        admission_add(&receiver->admission, receiver->allowed.items[i],
                      &(Reason){0}); // OSC says why not
    }
    log_line("DMX: listening for Art-Net and sACN, to %s", admission_is_open(&receiver->admission)
                                                               ? "this machine and --osc-allow"
                                                               : "this machine only");
    for (double retry_at = 0; worker_rest(&receiver->worker, POLL_SECONDS);) {
        if (take_wish(receiver) || clock_seconds() >= retry_at) {
            keep_ports(receiver);
            retry_at = clock_seconds() + RETRY_SECONDS;
        }
        for (const Port *port = receiver->ports; port < receiver->ports + MOST_PORTS; port++) {
            for (int i = 0; i < MOST_PACKETS_A_POLL && receive(receiver, port); i++) {
            }
        }
        desks_forget_silent(&receiver->desks, clock_seconds());
    }
}

DmxReceiver *dmx_receiver_create(const TextList *allowed, Queue *events) {
    DmxReceiver *receiver = memory_zeroed(1, sizeof *receiver);
    receiver->desks.events = events;
    receiver->allowed = text_list_copy(allowed);
    return receiver;
}

bool dmx_receiver_destroy(DmxReceiver *receiver) {
    if (!worker_stop(&receiver->worker)) {
        return false;
    }
    for (int i = 0; i < MOST_PORTS; i++) {
        keep_port(&receiver->ports[i], PROTOCOL_NONE, 0);
    }
    text_list_free(&receiver->allowed);
    free(receiver->admission.hosts);
    free(receiver);
    return true;
}

static void report_excess(bool has_too_many) {
    Reason problem = {""};
    if (has_too_many) {
        refuse(&problem, "the mappings bind over %d universes, and the rest are not heard",
               MOST_HEARD_UNIVERSES);
        log_limited("DMX: %s", problem.text);
    }
    open_problem_put("desk", "DMX", problem.text);
}

void dmx_receiver_follow(DmxReceiver *receiver, const Mappings *mappings, bool is_learning) {
    if (mappings->revision == receiver->revision && is_learning == receiver->wish.is_learning) {
        return;
    }
    receiver->revision = mappings->revision;
    lock_take(&receiver->lock);
    desk_wish_read(&receiver->wish, mappings);
    receiver->wish.is_learning = is_learning;
    receiver->is_wish_new = true;
    lock_release(&receiver->lock);
    report_excess(receiver->wish.has_too_many);
    if (!receiver->worker.thread && receiver->wish.count > 0) {
        worker_start(&receiver->worker, "desks", listen_until_stopped, receiver);
    }
}
