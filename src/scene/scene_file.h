// Reads a scene file; docs/scenes.md has the format.
#pragma once

#include "document/document.h"
#include "scene/scene.h"
#include "show/catalog.h"

// Both give NULL if they added any problem.
Scene *scene_read(const Item *root, NodeSpecs nodes, Problems *problems);
Scene *scene_parse(const char *path, FileText text, NodeSpecs nodes, Problems *problems);

// A second reading of its text, with the values that it has now. NULL if that no longer parses.
Scene *scene_copy(const Scene *scene, NodeSpecs nodes, Problems *problems);

// NULL if it is broken, and it does not say why: a cue of it will.
Scene *scene_glance(const CatalogEntry *entry, NodeSpecs nodes);
