// Turns a buffer of counts into the sum of all counts before each.
#pragma once

#include "gpu/pass.h"

extern const ProgramSpec PREFIX_SUM_PROGRAM;

// One work group does it all, which suits tables of up to about a million entries.
void prefix_sum(const Program *program, GLuint buffer, int count);
