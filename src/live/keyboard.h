// The computer's keyboard, as one more controller.
#pragma once

#include <SDL_events.h>

#include "control/mapping.h"

Control keyboard_control(const SDL_KeyboardEvent *key);

void keyboard_print_help(const Mappings *mappings);
