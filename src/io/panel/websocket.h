// Reads a WebSocket's messages. CivetWeb shakes hands and writes; but its reader allocates and
// waits for whatever a frame announces, up to 2 GiB, and cannot be woken to send.
#pragma once

#include <civetweb.h>
#include <stdbool.h>
#include <stdint.h>

enum { WEBSOCKET_MOST_BYTES = 16384 };

typedef struct {
    struct mg_connection *connection;
    int socket;
    uint8_t waiting[WEBSOCKET_MOST_BYTES + 8]; // a whole frame, with its header
    size_t waiting_size;
    char message[WEBSOCKET_MOST_BYTES]; // put together from its fragments
    size_t message_size;
    bool is_text;
    double heard_at;
    double pinged_at;
} Websocket;

typedef void (*WebsocketReceiver)(void *context, bool is_text, const char *bytes, size_t size);

// Both run on the connection's own thread, from its ready handler.
bool websocket_open(Websocket *websocket, struct mg_connection *connection);
void websocket_close(const Websocket *websocket);

// Hands over what arrives within the time. False once the client has left, gone silent, or sent
// what is malformed or too long.
bool websocket_receive(Websocket *websocket, double seconds, WebsocketReceiver receive,
                       void *context);

// False if the client has not taken it in time.
bool websocket_send(const Websocket *websocket, bool is_text, const char *bytes, size_t size);
