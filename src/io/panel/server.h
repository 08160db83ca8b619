// The panel's server: one thread, which serves every connection and waits for none.
#pragma once

#include "base/queue.h"
#include "io/panel/mailbox.h"

typedef struct PanelServer PanelServer;

typedef struct {
    int port; // 0 takes a free one
    bool is_on_lan;
    int osc_port; // to tell clients of; 0 if there is none
    Queue *events;
} PanelPlan;

PanelServer *panel_server_start(PanelPlan plan, Reason *reason);
void panel_server_stop(PanelServer *server);

// It never waits. A reply to a client that has left is dropped.
void panel_server_reply(PanelServer *server, const Reply *reply);

int panel_server_port(const PanelServer *server);
Mailbox *panel_server_mailbox(const PanelServer *server);
void panel_server_print_links(const PanelServer *server);
void panel_server_open_page(const PanelServer *server);
