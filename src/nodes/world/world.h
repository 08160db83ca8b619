// The world node, which its benchmark draws.
#pragma once

#include "nodes/node.h"

extern const NodeClass WORLD_NODE;
