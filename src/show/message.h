// Applies an OSC message or a --set to every parameter that its address names.
#pragma once

#include "show/show.h"

// False, with a reason, if the address names nothing or any of its targets refused the value.
bool show_message(Show *show, const Message *message, Reason *reason);
