// One WebSocket's conversation: OSC and commands in, and changes out. It compares each panel state
// with the last that it sent, so a slow client skips values and holds up nobody.
#pragma once

#include <civetweb.h>

#include "base/queue.h"
#include "io/panel/board.h"

// Returns when it is over. Its messages go onto `events`.
void client_serve(struct mg_connection *connection, Board *board, Queue *events);
