// The DATA of a WebSocket's DO, as docs/oscquery.md has it.
#pragma once

#include <jansson.h>

#include "show/frame_input.h"

// Fills in the address, the value and the ticket's number. The text is borrowed from `data`.
bool json_message_read(const json_t *data, Message *message, Reason *reason);
