// Reads the parts of a mapping that speak to the controller.
#pragma once

#include "control/mapping.h"
#include "document/document.h"

// `item` is the control's `light`, and `usual` the file's `lights` or NULL.
void light_read(Binding *binding, const Item *item, const Item *usual, Problems *problems);

// Leaves `sysex` empty if the map lacks the key.
void sysex_read(MidiBytes *sysex, const Item *map, const char *key, Problems *problems);
