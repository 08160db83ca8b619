#include "io/panel/websocket.h"

#include <libwebsockets.h>
#include <string.h>

#include "os/network.h"

enum { SEND_BUFFER_BYTES = 65536 };

void websocket_open(Websocket *websocket, struct lws *socket, Client *client) {
    *websocket = (Websocket){socket, .client = client};
    // On a slow network it is better to skip values than to queue seconds of them.
    network_limit_sending((intptr_t)lws_get_socket_fd(socket), SEND_BUFFER_BYTES);
}

void websocket_close(Websocket *websocket) {
    client_destroy(websocket->client);
    websocket->socket = NULL;
}

bool websocket_receive(Websocket *websocket, const char *bytes, size_t size) {
    struct lws *socket = websocket->socket;
    size_t room = sizeof websocket->message - websocket->message_size;
    if (size > room || lws_remaining_packet_payload(socket) > room - size) {
        return false;
    }
    lws_validity_confirmed(socket);
    if (size > 0) {
        memcpy(websocket->message + websocket->message_size, bytes, size);
        websocket->message_size += size;
    }
    if (lws_is_final_fragment(socket)) {
        client_receive(websocket->client, !lws_frame_is_binary(socket), websocket->message,
                       websocket->message_size);
        websocket->message_size = 0;
        websocket_ask_to_send(websocket);
        lws_rx_flow_control(socket, !client_is_behind(websocket->client));
    }
    return true;
}

void websocket_ask_to_send(Websocket *websocket) {
    if (!websocket->awaits_room) {
        websocket->awaits_room = true;
        lws_set_timeout(websocket->socket, PENDING_TIMEOUT_USER_OK, STALL_SECONDS);
        lws_callback_on_writable(websocket->socket);
    }
}

// The library takes one message for each call, and keeps what the socket does not.
bool websocket_send(Websocket *websocket) {
    websocket->awaits_room = false;
    lws_set_timeout(websocket->socket, NO_PENDING_TIMEOUT, 0);
    Outgoing message = client_take_outgoing(websocket->client);
    lws_rx_flow_control(websocket->socket, !client_is_behind(websocket->client));
    if (!message.bytes) {
        return true;
    }
    uint8_t *buffer = memory_checked(malloc(LWS_PRE + message.size));
    int sent = lws_write(websocket->socket, memcpy(buffer + LWS_PRE, message.bytes, message.size),
                         message.size, message.is_text ? LWS_WRITE_TEXT : LWS_WRITE_BINARY);
    free(buffer);
    free(message.bytes);
    websocket_ask_to_send(websocket);
    return sent >= 0;
}
