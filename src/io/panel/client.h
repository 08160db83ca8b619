// One WebSocket's conversation: OSC and commands in, and changes out. It compares each panel state
// with the last that it sent, so a slow client skips values and holds up nobody.
#pragma once

#include "base/queue.h"
#include "io/panel/mailbox.h"

typedef struct Client Client;

typedef struct {
    bool is_text;
    char *bytes;
    size_t size;
} Outgoing;

// Its messages go onto `events`.
Client *client_create(Mailbox *mailbox, Queue *events);
void client_destroy(Client *client);

// One whole message.
void client_receive(Client *client, bool is_text, const char *bytes, size_t size);
// The caller frees `bytes`, which is NULL if there is nothing to send.
Outgoing client_take_outgoing(Client *client);
