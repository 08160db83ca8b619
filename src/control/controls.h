// Plays the show from knobs, buttons and keys, as the mappings say.
#pragma once

#include "control/mapping.h"

// False if no mapping binds the control. The command's failure says why it did nothing.
bool controls_play(Mappings *mappings, const Control *control, Command *command);

// An OSC message as a control. False if it cannot be one.
bool control_of_message(const Message *message, Control *control);

// Both let go of held buttons, for when their releases will never come.
void controls_release_mapping(Mappings *mappings, Mapping *mapping);
void controls_release_device(Mappings *mappings, const char *device);
