#include "io/panel/websocket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"

static const double SECONDS_BETWEEN_PINGS = 3, SILENT_SECONDS = 12;
enum { MOST_DESCRIPTORS = 65536, SEND_BUFFER_BYTES = 65536 };
enum { FINAL = 0x80, MASKED = 0x80, LONGER = 126, MASK_BYTES = 4 };

// CivetWeb does not give out its socket, so it is found by its two ends.
static bool is_socket_of(int socket, const struct mg_request_info *request) {
    struct sockaddr_in ends[2] = {0};
    socklen_t sizes[2] = {sizeof ends[0], sizeof ends[1]};
    return getpeername(socket, (struct sockaddr *)&ends[0], &sizes[0]) == 0 &&
           getsockname(socket, (struct sockaddr *)&ends[1], &sizes[1]) == 0 &&
           ends[0].sin_family == AF_INET &&
           ends[0].sin_addr.s_addr == inet_addr(request->remote_addr) &&
           ntohs(ends[0].sin_port) == request->remote_port &&
           ntohs(ends[1].sin_port) == request->server_port;
}

bool websocket_open(Websocket *websocket, struct mg_connection *connection) {
    websocket->connection = connection;
    websocket->heard_at = websocket->pinged_at = clock_seconds();
    for (websocket->socket = 0; websocket->socket < MOST_DESCRIPTORS; websocket->socket++) {
        if (is_socket_of(websocket->socket, mg_get_request_info(connection))) {
            // On a slow network it is better to skip values than to queue seconds of them.
            setsockopt(websocket->socket, SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER_BYTES},
                       sizeof(int));
            return true;
        }
    }
    return false;
}

// CivetWeb's own reader then finds nothing more to read.
void websocket_close(const Websocket *websocket) {
    shutdown(websocket->socket, SHUT_RDWR);
}

static bool send_frame(const Websocket *websocket, int opcode, const char *bytes, size_t size) {
    int sent = mg_websocket_write(websocket->connection, opcode, bytes, size);
    return size == 0 ? sent > 0 : sent == (int)size;
}

bool websocket_send(const Websocket *websocket, bool is_text, const char *bytes, size_t size) {
    return send_frame(websocket, is_text ? MG_WEBSOCKET_OPCODE_TEXT : MG_WEBSOCKET_OPCODE_BINARY,
                      bytes, size);
}

static bool take_frame(Websocket *websocket, const char *payload, size_t size,
                       WebsocketReceiver receive, void *context) {
    int opcode = websocket->waiting[0] & ~FINAL;
    if (opcode == MG_WEBSOCKET_OPCODE_PING || opcode == MG_WEBSOCKET_OPCODE_PONG) {
        return opcode == MG_WEBSOCKET_OPCODE_PONG ||
               send_frame(websocket, MG_WEBSOCKET_OPCODE_PONG, payload, size);
    }
    if (opcode > MG_WEBSOCKET_OPCODE_BINARY ||
        websocket->message_size + size > WEBSOCKET_MOST_BYTES) {
        send_frame(websocket, MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE, "", 0);
        return false;
    }
    if (opcode != MG_WEBSOCKET_OPCODE_CONTINUATION) {
        websocket->is_text = opcode == MG_WEBSOCKET_OPCODE_TEXT;
    }
    memcpy(websocket->message + websocket->message_size, payload, size);
    websocket->message_size += size;
    if (websocket->waiting[0] & FINAL) {
        receive(context, websocket->is_text, websocket->message, websocket->message_size);
        websocket->message_size = 0;
    }
    return true;
}

static bool take_frames(Websocket *websocket, WebsocketReceiver receive, void *context) {
    uint8_t *frame = websocket->waiting;
    while (websocket->waiting_size >= 2 + MASK_BYTES) {
        int announced = frame[1] & ~MASKED;
        size_t size = announced == LONGER ? (size_t)frame[2] << 8 | frame[3] : (size_t)announced;
        size_t header = (announced == LONGER ? 4 : 2) + MASK_BYTES;
        if (!(frame[1] & MASKED) || announced > LONGER || size > WEBSOCKET_MOST_BYTES) {
            return false;
        }
        if (websocket->waiting_size < header + size) {
            break;
        }
        for (size_t i = 0; i < size; i++) {
            frame[header + i] ^= frame[header - MASK_BYTES + i % MASK_BYTES];
        }
        if (!take_frame(websocket, (const char *)frame + header, size, receive, context)) {
            return false;
        }
        websocket->waiting_size -= header + size;
        memmove(frame, frame + header + size, websocket->waiting_size);
    }
    return true;
}

bool websocket_receive(Websocket *websocket, double seconds, WebsocketReceiver receive,
                       void *context) {
    if (poll(&(struct pollfd){websocket->socket, POLLIN, 0}, 1, (int)(seconds * 1000)) > 0) {
        ssize_t count = recv(websocket->socket, websocket->waiting + websocket->waiting_size,
                             sizeof websocket->waiting - websocket->waiting_size, MSG_DONTWAIT);
        if (count <= 0) {
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        }
        websocket->waiting_size += (size_t)count;
        websocket->heard_at = clock_seconds();
        return take_frames(websocket, receive, context);
    }
    // A phone that walks out of range never says goodbye.
    if (clock_seconds() - websocket->pinged_at > SECONDS_BETWEEN_PINGS) {
        websocket->pinged_at = clock_seconds();
        return send_frame(websocket, MG_WEBSOCKET_OPCODE_PING, "", 0);
    }
    return clock_seconds() - websocket->heard_at < SILENT_SECONDS;
}
