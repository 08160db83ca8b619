// Who may use the panel.
#pragma once

#include "base/problems.h"

enum { TOKEN_SIZE = 33 };

typedef struct {
    char token[TOKEN_SIZE]; // both are empty unless the panel is open to the network
    TextList addresses;     // by which the network reaches this machine
} Access;

// The token is kept with the running state, so that a phone's link outlives a restart.
bool access_init(Access *access, bool is_on_lan, Reason *reason);
void access_free(Access *access);

// What a request shows of its sender. A text that it lacks is empty.
typedef struct {
    char peer[64]; // its IP address
    char *host;
    char *origin;
    char *cookies;
    char token[TOKEN_SIZE + 1]; // from the query; one that is too long must not be cut to fit
} Credentials;

// NULL if the request may pass; else why not.
const char *access_refusal(const Access *access, const Credentials *credentials);

// The cookie that lets a browser which came by the link fetch the rest, or "".
void access_cookie(const Access *access, char *cookie, size_t size);
