// Who may use the panel.
#pragma once

#include <civetweb.h>

#include "base/problems.h"

enum { TOKEN_SIZE = 33 };

typedef struct {
    char token[TOKEN_SIZE]; // empty unless the panel is open to the network
    TextList addresses;     // by which the network reaches this machine
} Gate;

// The token is kept with the running state, so that a phone's link outlives a restart.
bool gate_init(Gate *gate, bool is_on_lan, Reason *reason);
void gate_free(Gate *gate);

// NULL if the request may pass; else why not.
const char *gate_refusal(const Gate *gate, const struct mg_connection *connection);

// The header that lets a browser which came by the link fetch the rest, or "".
void gate_cookie_header(const Gate *gate, char *header, size_t size);
