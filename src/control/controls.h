// Plays the show from knobs, buttons and keys, as the mappings say.
#pragma once

#include "show/show.h"

// False if no mapping binds the control.
bool show_control(Show *show, const Control *control);

// Treats an OSC message as a control. False if no mapping binds its address.
bool show_foreign_message(Show *show, const Message *message);

// Both let go of held buttons, for when their releases will never come.
void show_release_mapping(Show *show, Mapping *mapping);
void show_release_device(Show *show, const char *device);
