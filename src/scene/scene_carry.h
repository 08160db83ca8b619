// Passes a scene's living state and values on from one reading to the next.
#pragma once

#include "scene/scene.h"

// Takes the living state and the hands' changes from an older reading of the same file.
void scene_carry(Scene *scene, const Scene *old);

// Takes only the living state, and glides to its own values with this time constant.
void scene_succeed(Scene *scene, const Scene *old, float lag);

// Gives up its living state, so that it starts as a cued scene does.
void scene_start_anew(Scene *scene);

// Goes back to the file's values.
void scene_restore(Scene *scene);
