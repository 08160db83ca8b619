// One HTTP request and its response, over libwebsockets. Each function that gives a bool gives
// false to hang up.
#pragma once

#include "io/panel/site.h"

struct lws;

// The second is how long a client may take nothing, or dawdle over a request.
enum { MOST_REQUEST_BYTES = 16384, STALL_SECONDS = 4 };

// Zero is ready.
typedef struct {
    HttpRequest request;
    HttpResponse response;
    size_t sent;
    bool is_parked; // until the show has made what it asks for, or its upload is over
    bool is_refused;
    bool awaits_go_ahead; // Expect: 100-continue
    bool is_timed;        // the time limit for its next bytes is set
    bool has_body;        // all of it
} Transaction;

bool http_begin(struct lws *socket, const Site *site, Transaction *transaction);
// Tries again to answer one that is parked.
void http_resume(struct lws *socket, const Site *site, Transaction *transaction, bool is_overdue);
bool http_take_body(struct lws *socket, Transaction *transaction, const char *bytes, size_t size);
bool http_end_body(Transaction *transaction);
bool http_send_more(struct lws *socket, const Site *site, Transaction *transaction);
void http_end(Transaction *transaction);

// `protocol` is the library's own copy of the Upgrade header.
bool http_allow_upgrade(struct lws *socket, const Site *site, char *protocol);
