// Finds out whether a command would write over a file that it reads. Files are told apart by their
// identity, so neither another path nor a link hides one. Any thread may use it.
#pragma once

#include "base/problems.h"
#include "os/file.h"

typedef struct OutputGuard OutputGuard;

OutputGuard *output_guard_create(void);
void output_guard_destroy(OutputGuard *guard);

// In any order. Only plain files that exist count, and `path` may be NULL.
void output_guard_add_input(OutputGuard *guard, const char *path);
void output_guard_add_output(OutputGuard *guard, const char *name, FileStatus status);

// True if an output exists already, so that there is something to lose.
bool output_guard_has_outputs(OutputGuard *guard);
// False, with a reason that names both, once an output is also an input.
bool output_guard_allows(OutputGuard *guard, Reason *reason);
