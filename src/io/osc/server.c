#include "io/osc/server.h"

#include <errno.h>
#include <string.h>

#include "base/log.h"
#include "base/worker.h"
#include "io/admission.h"
#include "io/osc/schedule.h"
#include "io/osc_packet.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/udp.h"

enum { LARGEST_PACKET = 65536 };
static const double POLL_SECONDS = 0.05, SCHEDULE_POLL_SECONDS = 0.001;

// Further ahead than this, it is the sender's clock that is wrong.
static const double MOST_SECONDS_AHEAD = 30;

struct OscServer {
    UdpSocket *socket;
    Admission admission;
    UdpAddress *receivers;
    int receiver_count;
    Schedule schedule;
    Queue *events;
    Worker worker;
    UdpAddress sender; // of the packet in hand
    char packet[LARGEST_PACKET];
};

_Static_assert(sizeof(UdpAddress) <= sizeof(Sender), "a Sender holds a socket address");

static void push(OscServer *server, const Event *event) {
    if (!event_push(server->events, *event)) {
        log_limited("OSC arrives faster than frames can take it; some was dropped");
    }
}

static void queue_message(void *context, Message *message, double seconds_ahead) {
    OscServer *server = context;
    memcpy(&message->sender, &server->sender, sizeof server->sender);
    if (seconds_ahead > MOST_SECONDS_AHEAD) {
        log_limited("a bundle stamped over %g s ahead was run at once; check the sender's clock",
                    MOST_SECONDS_AHEAD);
        seconds_ahead = 0;
    }
    Event event = event_of_message(message, clock_seconds() + seconds_ahead);
    if (seconds_ahead == 0) {
        push(server, &event);
    } else if (!schedule_add(&server->schedule, &event)) {
        log_limited("ignored: waiting bundles are over the limit of %d messages", MOST_SCHEDULED);
        event_free(&event);
    }
}

static void receive_packet(OscServer *server, double seconds) {
    int size = udp_receive(server->socket, server->packet, sizeof server->packet, seconds,
                           &server->sender);
    if (size < 0) {
        return;
    }
    uint32_t from = server->sender.host;
    Reason reason;
    if (admission_check(&server->admission, from, "OSC") &&
        !osc_decode(server->packet, (size_t)size, queue_message, server, &reason)) {
        log_limited("ignored: %s (from %s)", reason.text, host_in_dots(from).text);
    }
}

static void listen_until_stopped(void *context) {
    OscServer *server = context;
    while (worker_rest(&server->worker, 0)) {
        receive_packet(server, server->schedule.count > 0 ? SCHEDULE_POLL_SECONDS : POLL_SECONDS);
        for (const Event *due; (due = schedule_take_due(&server->schedule, clock_seconds()));) {
            push(server, due);
        }
    }
}

bool osc_server_admits_other_machines(const OscServer *server) {
    return admission_has_other_machines(&server->admission);
}

OscServer *osc_server_start(int port, const TextList *allowed, Queue *events, Reason *reason) {
    OscServer *server = memory_zeroed(1, sizeof *server);
    server->events = events;
    for (int i = 0; i < allowed->count; i++) {
        if (!admission_add(&server->admission, allowed->items[i], reason)) {
            log_line("--osc-allow: %s", reason->text);
        }
    }
    server->socket = udp_open((UdpAddress){admission_own_host(&server->admission), (uint32_t)port});
    if (!server->socket) {
        refuse(reason, "cannot listen on UDP port %d: %s; choose another with --osc-port", port,
               error_text(errno));
        free(server->admission.hosts);
        free(server);
        return NULL;
    }
    worker_start(&server->worker, "osc", listen_until_stopped, server);
    return server;
}

bool osc_server_stop(OscServer *server) {
    bool has_stopped = !server || worker_stop(&server->worker);
    if (server && has_stopped) {
        udp_close(server->socket);
        for (int i = 0; i < server->schedule.count; i++) {
            event_free(&server->schedule.events[i]);
        }
        free(server->receivers);
        free(server->admission.hosts);
        free(server);
    }
    return has_stopped;
}

int osc_server_port(const OscServer *server) {
    return udp_port(server->socket);
}

bool osc_server_add_receiver(OscServer *server, const char *receiver, Reason *reason) {
    const char *colon = strrchr(receiver, ':');
    int port = 0;
    if (!colon || !text_to_int(colon + 1, 1, UINT16_MAX, &port)) {
        return refuse(reason, "'%s' is not HOST:PORT, such as localhost:9000", receiver);
    }
    char *host = text_format("%.*s", (int)(colon - receiver), receiver);
    UdpHosts found = host_look_up(host, reason);
    free(host);
    if (found.count == 0) {
        return false;
    }
    UdpAddress address = {found.items[0], (uint32_t)port};
    if (host_is_loopback(address.host) && port == udp_port(server->socket)) {
        return refuse(reason, "%s is myxo itself", receiver);
    }
    if (!host_is_loopback(address.host) && !admission_is_open(&server->admission)) {
        return refuse(reason, "%s is another machine, so it also needs --osc-allow", receiver);
    }
    *ARRAY_APPEND(server->receivers, server->receiver_count) = address;
    return true;
}

static UdpAddress peer_of(const Answer *answer) {
    UdpAddress peer;
    memcpy(&peer, &answer->peer, sizeof peer);
    return peer;
}

static void send_to(const OscServer *server, const Answer *answer, UdpAddress to) {
    char packet[OSC_ANSWER_SIZE];
    udp_send(server->socket, packet, osc_encode(answer, packet), to);
}

void osc_server_answer(const OscServer *server, const Answer *answer) {
    send_to(server, answer, peer_of(answer));
}

// A phone sends from one port and listens on another. On this machine, only the port tells
// programs apart.
void osc_server_publish(const OscServer *server, const Answer *news) {
    UdpAddress author = peer_of(news);
    for (int i = 0; i < server->receiver_count; i++) {
        UdpAddress to = server->receivers[i];
        bool is_same_host = to.host == author.host;
        if (!is_same_host || (to.host == UDP_LOOPBACK && to.port != author.port)) {
            send_to(server, news, to);
        }
    }
}
