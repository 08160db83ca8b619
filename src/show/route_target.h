// Finds the parameter that a route's `to` names within its scene.
#pragma once

#include "show/scene.h"

// `path` is LAYER/PARAMETER, LAYER/NODE/PARAMETER, macro/MACRO or route/ROUTE/PARAMETER, and may
// end in a part such as /x.
bool route_target_find(Scene *scene, const char *path, KnobRef *target, Reason *reason);
