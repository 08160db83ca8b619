// Applies an OSC message or a --set to every parameter that its address names.
#pragma once

#include "scene/address.h"
#include "show/outlets.h"

// False, with the reason as the command's note, if the address names nothing or any of its targets
// refused the value.
bool message_deliver(const Message *message, const Addresses *addresses, const Outlets *outlets,
                     Command *command);
