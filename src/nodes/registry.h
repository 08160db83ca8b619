// Every node at hand: those in C, the shipped shaders, the user's, and any that a scene names
// by its path. Any thread may use it, and a class that it has given out lives as long as it does.
#pragma once

#include "nodes/formats/format.h"

typedef struct Registry Registry;

enum { DEEPEST_SHADER_FOLDER = 4 };

// A broken shader is reported when something asks for it. `reads`, unless NULL, must outlive it.
Registry *registry_create(RecordedReads *reads);
void registry_destroy(Registry *registry);

NodeSpecs registry_specs(Registry *registry);

// `spec` must be one of a registry's.
const NodeClass *registry_class(const NodeSpec *spec);

// Takes the shader. From now on, it is what its path and name give.
void registry_adopt(Registry *registry, NodeClass *shader);

// Adds the path of every shader that it has read or tried to.
void registry_list_paths(Registry *registry, TextList *paths);

// That shader's file is gone, until it is adopted again.
void registry_lose(Registry *registry, const char *path);
