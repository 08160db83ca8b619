// Reads a scene's `timeline`; docs/scenes.md has the format.
#pragma once

#include "document/document.h"
#include "scene/scene.h"

// The scene's layers, macros and routes must have been read.
void timeline_read(Scene *scene, const Item *list, Problems *problems);
