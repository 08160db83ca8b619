// The arithmetic of a buffer's WIDTH and HEIGHT, such as "floor($WIDTH * $quality)".
#pragma once

#include "nodes/formats/isf/isf.h"

bool isf_check_size(const Isf *isf, const char *expression, Reason *reason);

// From 1 to ISF_LONGEST_SIDE a side, whatever its expressions give.
Size isf_buffer_size(const Isf *isf, const IsfImage *buffer, Size frame, const ParamValue *values);

// What the shader sees of an input's first part.
float isf_input_number(const IsfInput *input, const ParamValue *values);
