// Applies an OSC message or a --set to every parameter that its address names.
#pragma once

#include "scene/address.h"
#include "show/outlets.h"

// The word "bang" of Max and Pure Data is 1, and a number may come as text. False for other words.
bool message_word_as_number(const char *text, float *number);

// False, with the reason as the command's note, if the address names nothing or any of its targets
// refused the value.
bool message_deliver(const Message *message, const Addresses *addresses, const Outlets *outlets,
                     Command *command);
