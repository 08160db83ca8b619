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

// Its messages go onto `events`. `number` goes on their tickets, so it is never 0 or used twice.
Client *client_create(Mailbox *mailbox, Queue *events, uint32_t number);
// What it has left held down, such as the pointer or a hit, is released.
void client_destroy(Client *client);

// One whole message.
void client_receive(Client *client, bool is_text, const char *bytes, size_t size);
// Passes over a reply to another client's ticket.
void client_reply(Client *client, const Reply *reply);
// True while so much awaits sending that it should not be read.
bool client_is_behind(const Client *client);
// The caller frees `bytes`, which is NULL if there is nothing to send.
Outgoing client_take_outgoing(Client *client);
