// Which parameters are open to routes and tracks, in a scene or outside it.
#pragma once

#include "scene/address.h"

// `flags` are those of the row and of its group.
bool route_can_move(const Param *param, unsigned flags, Reason *reason);
bool track_can_set(const Param *param, unsigned flags, Reason *reason);

// False unless a whole address names something that `can_use` admits, or may do under another
// scene.
bool address_check_use(const Addresses *addresses, const char *address,
                       bool (*can_use)(const Param *param, unsigned flags, Reason *reason),
                       Reason *reason);
