// Reads a chain of nodes, of a layer or of the master.
#pragma once

#include "document/document.h"
#include "scene/scene.h"

// Names become parts of addresses.
bool expect_name(const char *name, Position position, Problems *problems);

void chain_read(Chain *chain, const Item *map, NodeSpecs nodes, Problems *problems);

// Once all the scene's layers are read. The master's chain has no scene.
void chain_check_inputs(const Chain *chain, const Item *map, const Scene *scene,
                        Problems *problems);

// What OSC gives a meaning of its own.
#define NOT_IN_NAMES "/*?[]{},#"
