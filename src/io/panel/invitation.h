// Tells the performer where the panel is.
#pragma once

#include "io/panel/gate.h"

// Prints its links, and on a network a QR code of the first.
void invitation_print(const Gate *gate, int port);
