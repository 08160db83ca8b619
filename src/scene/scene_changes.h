// What hands have done to a playing scene.
#pragma once

#include "scene/scene.h"

// True if it is no longer as its file has it. Macros are for playing, and tracks move by
// themselves, so neither counts.
bool scene_has_changes(const Scene *scene);

// Takes each value that has moved between `then` and `now`, which are two states of this scene.
void scene_take_moves(Scene *scene, const Scene *then, const Scene *now);
