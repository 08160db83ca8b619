// Finds the parameter that a route's `to` names within its scene.
#pragma once

#include "scene/scene.h"

// `path` is LAYER/PARAMETER, LAYER/NODE/PARAMETER, macro/MACRO or route/ROUTE/PARAMETER, and may
// end in a part such as /x.
bool scene_target_find(Scene *scene, const char *path, KnobRef *target, Reason *reason);
// The same, but only what a route can move.
bool route_target_find(Scene *scene, const char *path, KnobRef *target, Reason *reason);

// Connects ROUTE_FROM, ROUTE_TO or ROUTE_VIA to what the text names. A failure changes nothing.
bool route_connect(Scene *scene, Route *route, int row, const char *text, Reason *reason);

// After their knobs were set wholesale. An end that leads nowhere goes back to the file's.
void routes_reconnect(Scene *scene);
