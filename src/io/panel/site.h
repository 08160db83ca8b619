// What each URL answers: OSCQuery, the page, previews and thumbnails. docs/oscquery.md lists them.
#pragma once

#include "io/panel/access.h"
#include "io/panel/mailbox.h"
#include "io/panel/thumbnails.h"

typedef struct {
    Access access;
    Mailbox *mailbox;
    Thumbnails *thumbnails;
    int osc_port;
    struct PageFile *files;
    int file_count;
} Site;

typedef struct {
    char *path;
    char attribute[32]; // the query's first name, the token aside
    bool wants_html;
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

// Never waits. Status 0 means to ask again after the next waking, or once it is overdue.
HttpResponse site_answer(const Site *site, HttpRequest *request);

HttpResponse response_of_text(int status, const char *text);
