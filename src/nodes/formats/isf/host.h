// Runs an ISF shader as a node.
#pragma once

#include "nodes/formats/isf/isf.h"

// The class's programs and callbacks, which all shaders share.
extern const NodeClass ISF_HOST;
