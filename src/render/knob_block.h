// A node's parameter table as the GLSL uniform block `knob`. Each choice becomes a constant such
// as SPAWN_RING, and colours arrive in linear light.
#pragma once

#include "nodes/node.h"

enum { MOST_KNOB_ROWS = 256 };

// False for a class with no parameters, and for a shader file's.
bool class_has_knob_block(const NodeClass *class);

// Of its member, in GLSL.
const char *knob_block_type(const Param *param);

// The caller frees it.
char *knob_block_declare(ParamTable table);

GLuint knob_block_create(Scope *scope, ParamTable table);

void knob_block_send(GLuint buffer, ParamTable table, const ParamValue *values);
