// Routes and tracks whose `to` is a whole address. It is looked up on every tick, so it may hold
// wildcards, and may name something that comes and goes with another deck's scene.
#pragma once

#include "document/document.h"
#include "scene/address.h"
#include "scene/scene.h"

// Adds a problem for each that names nothing, or what it may not move, or has a key that does not
// fit. `root` is what the scene was read from.
void outside_targets_check(const Scene *scene, const Item *root, const Addresses *addresses,
                           Problems *problems);

// After the scene's tick. Routes push with this `weight`. What they do may put another scene in the
// slot.
void outside_targets_tick(Scene *const *slot, float weight, const Addresses *addresses,
                          double time);
