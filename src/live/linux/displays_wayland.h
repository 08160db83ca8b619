// Under Wayland, SDL knows a display only by its description. The compositor knows its connector.
#pragma once

#include "live/display_list.h"

// Puts each connector before the name that SDL gave, as far as the compositor tells them.
void displays_wayland_add_connectors(Displays *displays);
