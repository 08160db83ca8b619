// A scene's part of the address space, and what its routes and tracks name in it.
#pragma once

#include "scene/address.h"
#include "scene/scene.h"

// `scene` is NULL for a chain that lies in none.
void walk_chain(Walk *walk, Spot spot, Chain *chain, Scene *scene);

// As a group's `walk`, for such a chain.
void walk_effects(void *chain, Walk *walk, Spot spot);

// Its macro/, layer/ and route/.
void walk_scene(Walk *walk, Spot spot, Scene *scene);

// Within its scene, a `to` is the address from the deck on, without "layer/". Any other is a whole
// address, for scene/outside_targets.h to follow, and gives a target with no knobs.
bool scene_find_target(Scene *scene, const char *to, KnobRef *target, Reason *reason);

// True if a route of the scene may have this `to`, of either form.
bool route_check_to(Scene *scene, const Addresses *addresses, const char *to, KnobRef *target,
                    Reason *reason);

// Connects ROUTE_FROM, ROUTE_TO or ROUTE_VIA to what the text names. A failure changes nothing.
bool route_connect(Scene *scene, Route *route, int row, const char *text, Reason *reason);

// After their knobs were set wholesale. An end that leads nowhere goes back to the file's.
void routes_reconnect(Scene *scene);
