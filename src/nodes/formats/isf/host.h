// Runs an ISF shader as a node.
#pragma once

#include "nodes/formats/isf/isf.h"

enum { ISF_NAME_SIZE = 128 };

// The class's programs and callbacks, which all shaders share.
extern const NodeClass ISF_HOST;

// The name under which the compiler sees an input, since later GLSL took some words for itself.
void isf_glsl_name(const char *name, char glsl[ISF_NAME_SIZE]);
