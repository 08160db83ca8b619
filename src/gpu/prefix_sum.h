// Turns a buffer of counts into the sum of all counts before each.
#pragma once

#include "gpu/pass.h"

extern const ProgramSpec PREFIX_SUM_PROGRAM;

// Room for `count` entries, and after them for the sums of runs that the method needs.
GLuint prefix_sum_buffer(Scope *scope, int count);

void prefix_sum(const Program *program, GLuint buffer, int count);
