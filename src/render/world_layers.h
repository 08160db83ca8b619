// Which layers of a scene stand in which world.
#pragma once

#include "scene/scene.h"

bool layer_is_world(const Layer *layer);

// The nearest world above the layer, if its chain starts with a generator and ends in a 3D node.
// Else NULL.
const Layer *world_of_layer(const Scene *scene, const Layer *layer);
