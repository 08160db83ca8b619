// Tells the performer where the panel is.
#pragma once

#include "io/panel/access.h"

// Prints its links, and on a network a QR code of the first.
void links_print(const Access *access, int port);

// In this machine's browser.
void links_open(const Access *access, int port);
