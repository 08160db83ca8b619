// Reads an OSC message's arguments. liblo cannot: it refuses colours, arrays and a message without
// type tags.
#pragma once

#include "show/frame_input.h"

// `bytes` are all that follows the address, which `message` has already. Its text will lie in
// `text`.
bool osc_read_arguments(const char *bytes, size_t size, Message *message,
                        char text[PARAM_TEXT_SIZE], Reason *reason);

// One that the message has no room for is only counted.
void osc_add_number(Message *message, double number);

// The size of the string at `bytes` with its padding, or 0 unless all of that lies within `size`.
size_t osc_string_size(const char *bytes, size_t size);
