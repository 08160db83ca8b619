#include "io/osc/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/worker.h"
#include "io/osc/schedule.h"
#include "io/osc_packet.h"

enum { LARGEST_PACKET = 65536, POLL_MILLISECONDS = 50, SOCKET_BUFFER_BYTES = 1 << 20 };

// Further ahead than this, it is the sender's clock that is wrong.
static const double MOST_SECONDS_AHEAD = 30;

struct OscServer {
    int socket;
    int port;
    bool admits_all;
    in_addr_t *admitted;
    int admitted_count;
    struct sockaddr_in *receivers;
    int receiver_count;
    Schedule schedule;
    Queue *events;
    Worker worker;
    struct sockaddr_in sender; // of the packet in hand
    char packet[LARGEST_PACKET];
};

_Static_assert(sizeof(struct sockaddr_in) <= sizeof(Sender), "a Sender holds a socket address");

// The caller frees the result with freeaddrinfo.
static struct addrinfo *look_up(const char *host, Reason *reason) {
    struct addrinfo *found = NULL;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    int error = getaddrinfo(host, NULL, &wanted, &found);
    if (error) {
        refuse(reason, "cannot find an IPv4 address for '%s': %s", host, gai_strerror(error));
    }
    return error ? NULL : found;
}

static bool admit_host(OscServer *server, const char *host, Reason *reason) {
    if (text_same(host, "any")) {
        server->admits_all = true;
        return true;
    }
    struct addrinfo *found = look_up(host, reason);
    if (!found) {
        return false;
    }
    for (const struct addrinfo *each = found; each; each = each->ai_next) {
        *ARRAY_APPEND(server->admitted, server->admitted_count) =
            ((const struct sockaddr_in *)each->ai_addr)->sin_addr.s_addr;
    }
    freeaddrinfo(found);
    return true;
}

static bool admits(const OscServer *server, in_addr_t host) {
    bool is_admitted = server->admits_all || host == htonl(INADDR_LOOPBACK);
    for (int i = 0; i < server->admitted_count; i++) {
        is_admitted = is_admitted || server->admitted[i] == host;
    }
    return is_admitted;
}

static void push(OscServer *server, const Event *event) {
    if (!queue_push(server->events, event)) {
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
    Event event = {EVENT_MESSAGE, clock_seconds() + seconds_ahead, .message = *message};
    if (seconds_ahead == 0) {
        push(server, &event);
    } else if (!schedule_add(&server->schedule, &event)) {
        log_limited("ignored: waiting bundles are over the limit of %d messages", MOST_SCHEDULED);
    }
}

static void receive_packet(OscServer *server) {
    socklen_t sender_size = sizeof server->sender;
    ssize_t size = recvfrom(server->socket, server->packet, sizeof server->packet, 0,
                            (struct sockaddr *)&server->sender, &sender_size);
    if (size < 0) {
        return;
    }
    char host[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &server->sender.sin_addr, host, sizeof host);
    Reason reason;
    if (!admits(server, server->sender.sin_addr.s_addr)) {
        log_limited("ignored OSC from %s; --osc-allow %s would admit it", host, host);
    } else if (!osc_decode(server->packet, (size_t)size, queue_message, server, &reason)) {
        log_limited("ignored: %s (from %s)", reason.text, host);
    }
}

static void listen_until_stopped(void *context) {
    OscServer *server = context;
    while (worker_rest(&server->worker, 0)) {
        int wait = server->schedule.count > 0 ? 1 : POLL_MILLISECONDS;
        if (poll(&(struct pollfd){server->socket, POLLIN, 0}, 1, wait) > 0) {
            receive_packet(server);
        }
        for (const Event *due; (due = schedule_take_due(&server->schedule, clock_seconds()));) {
            push(server, due);
        }
    }
}

static bool open_socket(OscServer *server, int port, Reason *reason) {
    bool is_open_to_network = server->admits_all || server->admitted_count > 0;
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr = {htonl(is_open_to_network ? INADDR_ANY : INADDR_LOOPBACK)},
    };
    socklen_t size = sizeof address;
    server->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (bind(server->socket, (struct sockaddr *)&address, size) != 0) {
        refuse(reason, "cannot listen on UDP port %d: %s; choose another with --osc-port", port,
               strerror(errno));
        close(server->socket);
        return false;
    }
    setsockopt(server->socket, SOL_SOCKET, SO_RCVBUF, &(int){SOCKET_BUFFER_BYTES}, sizeof(int));
    getsockname(server->socket, (struct sockaddr *)&address, &size);
    server->port = ntohs(address.sin_port);
    return true;
}

OscServer *osc_server_start(int port, const TextList *allowed, Queue *events, Reason *reason) {
    OscServer *server = memory_zeroed(1, sizeof *server);
    server->events = events;
    for (int i = 0; i < allowed->count; i++) {
        if (!admit_host(server, allowed->items[i], reason)) {
            log_line("--osc-allow: %s", reason->text);
        }
    }
    if (!open_socket(server, port, reason)) {
        free(server->admitted);
        free(server);
        return NULL;
    }
    worker_start(&server->worker, "osc", listen_until_stopped, server);
    return server;
}

void osc_server_stop(OscServer *server) {
    if (server && worker_stop(&server->worker)) {
        close(server->socket);
        free(server->receivers);
        free(server->admitted);
        free(server);
    }
}

int osc_server_port(const OscServer *server) {
    return server->port;
}

static bool is_loopback(struct sockaddr_in address) {
    return ntohl(address.sin_addr.s_addr) >> 24 == 127;
}

bool osc_server_add_receiver(OscServer *server, const char *receiver, Reason *reason) {
    const char *colon = strrchr(receiver, ':');
    int port = 0;
    if (!colon || !text_to_int(colon + 1, 1, UINT16_MAX, &port)) {
        return refuse(reason, "'%s' is not HOST:PORT, such as localhost:9000", receiver);
    }
    char *host = text_format("%.*s", (int)(colon - receiver), receiver);
    struct addrinfo *found = look_up(host, reason);
    free(host);
    if (!found) {
        return false;
    }
    struct sockaddr_in address = *(const struct sockaddr_in *)found->ai_addr;
    freeaddrinfo(found);
    address.sin_port = htons((uint16_t)port);
    if (is_loopback(address) && port == server->port) {
        return refuse(reason, "%s is myxo itself", receiver);
    }
    if (!is_loopback(address) && !server->admits_all && server->admitted_count == 0) {
        return refuse(reason, "%s is another machine, so it also needs --osc-allow", receiver);
    }
    *ARRAY_APPEND(server->receivers, server->receiver_count) = address;
    return true;
}

static struct sockaddr_in peer_of(const Answer *answer) {
    struct sockaddr_in peer;
    memcpy(&peer, &answer->peer, sizeof peer);
    return peer;
}

static void send_to(const OscServer *server, const Answer *answer, struct sockaddr_in to) {
    char packet[OSC_ANSWER_SIZE];
    sendto(server->socket, packet, osc_encode(answer, packet), 0, (struct sockaddr *)&to,
           sizeof to);
}

void osc_server_answer(const OscServer *server, const Answer *answer) {
    send_to(server, answer, peer_of(answer));
}

// A phone sends from one port and listens on another. On this machine, only the port tells
// programs apart.
void osc_server_publish(const OscServer *server, const Answer *news) {
    struct sockaddr_in author = peer_of(news);
    for (int i = 0; i < server->receiver_count; i++) {
        struct sockaddr_in to = server->receivers[i];
        bool is_same_host = to.sin_addr.s_addr == author.sin_addr.s_addr;
        if (!is_same_host ||
            (to.sin_addr.s_addr == htonl(INADDR_LOOPBACK) && to.sin_port != author.sin_port)) {
            send_to(server, news, to);
        }
    }
}
