// Carries a client's messages over libwebsockets. Each function that gives a bool gives false to
// hang up.
#pragma once

#include "io/panel/client.h"
#include "io/panel/http.h"

typedef struct {
    struct lws *socket; // NULL while closed
    Client *client;
    char message[MOST_REQUEST_BYTES]; // put together from its fragments
    size_t message_size;
    bool awaits_room;
} Websocket;

// Takes the client.
void websocket_open(Websocket *websocket, struct lws *socket, Client *client);
void websocket_close(Websocket *websocket);

bool websocket_receive(Websocket *websocket, const char *bytes, size_t size);

// The first has the library call for the second, once the socket has room.
void websocket_ask_to_send(Websocket *websocket);
bool websocket_send(Websocket *websocket);
