// The keyboard, as one more controller.
#pragma once

#include "base/queue.h"
#include "show/show.h"

// Takes all of SDL's events and pushes the keys as Events. False if the system asks us to quit.
bool keyboard_poll(Queue *events);

// Lists the keys in force on stderr, never on the picture.
void keyboard_print_help(const Mappings *mappings);
