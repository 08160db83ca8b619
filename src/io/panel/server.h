// The panel's HTTP server: OSCQuery, the page, previews and thumbnails. docs/panel.md has its
// routes.
#pragma once

#include "base/queue.h"
#include "io/panel/board.h"

typedef struct PanelServer PanelServer;

typedef struct {
    int port; // 0 takes a free one
    bool is_on_lan;
    int osc_port; // to tell clients of; 0 if there is none
    Queue *events;
} PanelPlan;

PanelServer *panel_server_start(PanelPlan plan, Reason *reason);
void panel_server_stop(PanelServer *server);

int panel_server_port(const PanelServer *server);
Board *panel_server_board(const PanelServer *server);
void panel_server_invite(const PanelServer *server);
