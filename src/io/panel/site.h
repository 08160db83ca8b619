// What each URL answers: OSCQuery, the page, previews, thumbnails and uploads. docs/oscquery.md
// lists them.
#pragma once

#include "io/panel/access.h"
#include "io/panel/mailbox.h"
#include "io/panel/thumbnails.h"
#include "io/panel/uploads.h"

typedef struct {
    Access access;
    Mailbox *mailbox;
    Thumbnails *thumbnails;
    Uploads *uploads;
    int osc_port;
    bool is_full; // no more WebSockets are let in
    struct PageFile *files;
    int file_count;
} Site;

typedef struct {
    char *path;
    char attribute[32]; // the query's first name, the token aside
    bool wants_html;
    bool is_put;
    int64_t size;     // of an upload: a PUT's body, or the query's `size`. -1 if it is not given
    Upload *upload;   // the caller ends it
    uint64_t edition; // that it awaits from the mailbox, or its ticket for a thumbnail
    bool is_overdue;
} HttpRequest;

typedef struct {
    int status;
    const char *type;
    FileText body; // the caller frees it
    bool sets_cookie;
} HttpResponse;

// The page's files are read once, so a request only ever picks among them.
void site_read_page(Site *site);
void site_free_page(Site *site);

bool site_takes_put(const char *path);
// Status 0 if there is room for another WebSocket.
HttpResponse site_refuse_seat(const Site *site);

// Never waits. Status 0 means to ask again after the next waking, or once it is overdue.
HttpResponse site_answer(const Site *site, HttpRequest *request);

HttpResponse response_of_text(int status, const char *text);
