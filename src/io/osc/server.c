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
#include "io/osc/packet.h"

enum { LARGEST_PACKET = 65536, POLL_MILLISECONDS = 50, SOCKET_BUFFER_BYTES = 1 << 20 };

struct OscServer {
    int socket;
    int port;
    bool admits_all;
    in_addr_t *admitted;
    int admitted_count;
    Queue *events;
    Worker worker;
    struct sockaddr_in sender; // of the packet in hand
    char packet[LARGEST_PACKET];
};

_Static_assert(sizeof(struct sockaddr_in) <= sizeof(Sender), "a Sender holds a socket address");

static bool admit_host(OscServer *server, const char *host, Reason *reason) {
    if (text_same(host, "any")) {
        server->admits_all = true;
        return true;
    }
    struct addrinfo *found = NULL;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    int error = getaddrinfo(host, NULL, &wanted, &found);
    if (error) {
        return refuse(reason, "cannot find an IPv4 address for '%s': %s", host,
                      gai_strerror(error));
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

static void queue_message(void *context, Message *message) {
    OscServer *server = context;
    memcpy(&message->sender, &server->sender, sizeof server->sender);
    Event event = {.kind = EVENT_MESSAGE, .time = clock_seconds(), .message = *message};
    if (!queue_push(server->events, &event)) {
        log_limited("OSC arrives faster than frames can take it; some was dropped");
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
        if (poll(&(struct pollfd){server->socket, POLLIN, 0}, 1, POLL_MILLISECONDS) > 0) {
            receive_packet(server);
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
        free(server->admitted);
        free(server);
    }
}

int osc_server_port(const OscServer *server) {
    return server->port;
}

static void send_answer(void *context, const Answer *answer) {
    const OscServer *server = context;
    struct sockaddr_in to;
    memcpy(&to, &answer->to, sizeof to);
    char packet[OSC_ANSWER_SIZE];
    sendto(server->socket, packet, osc_encode(answer, packet), 0, (struct sockaddr *)&to,
           sizeof to);
}

Answerer osc_server_answerer(OscServer *server) {
    return (Answerer){send_answer, server};
}
