// Reads a scene file; docs/scenes.md has the format.
#pragma once

#include "document/document.h"
#include "scene/address.h"
#include "scene/scene.h"

// Both give NULL if they added any problem. Only the second checks the whole addresses that routes
// and tracks name; it is for a file that the user has just given or saved.
Scene *scene_parse(const char *path, FileText text, NodeSpecs nodes, Problems *problems);
Scene *scene_parse_among(const Addresses *addresses, const char *path, FileText text,
                         NodeSpecs nodes, Problems *problems);

// Of a file that is no scene, only its `macros`, `modulate` and `timeline`, as a scene with no
// layers.
Scene *scene_read_modulation(const Item *root, const Addresses *addresses, Problems *problems);

// A second reading of its text, with the values that it has now. NULL if that no longer parses.
Scene *scene_copy(const Scene *scene, NodeSpecs nodes, Problems *problems);
