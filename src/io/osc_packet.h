// OSC packets to messages, and answers to packets. liblo writes them; bundles are walked here,
// because it reads past the end of a malformed one.
#pragma once

#include "show/frame_input.h"

enum { OSC_MOST_BUNDLE_DEPTH = 8, OSC_ANSWER_SIZE = 2 * ADDRESS_SIZE + PARAM_TEXT_SIZE + 32 };

// `seconds_ahead` is how far its bundle's stamp lies in the future, or 0.
typedef void (*MessageReceiver)(void *context, Message *message, double seconds_ahead);

// Hands over each good message, whose text lasts for the call. False, with a reason, if any part
// was left out.
bool osc_decode(const void *packet, size_t size, MessageReceiver receive, void *context,
                Reason *reason);

// Gives the packet's size.
size_t osc_encode(const Answer *answer, char packet[OSC_ANSWER_SIZE]);
