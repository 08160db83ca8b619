// Reads the parts of a mapping that speak to the controller.
#pragma once

#include "document/document.h"
#include "show/mapping.h"

// `item` is the control's `light`, and `usual` the file's `lights` or NULL.
void light_read(Binding *binding, const Item *item, const Item *usual, Problems *problems);

void greeting_read(MidiBytes *greeting, const Item *item, Problems *problems);
