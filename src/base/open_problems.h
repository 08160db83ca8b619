// What is wrong now, for the panel. The log says that something happened; each of these stands
// until whoever found it takes it back. Any thread may call these.
#pragma once

#include <jansson.h>

#include "base/problems.h"

enum { MOST_OPEN_PROBLEMS = 256 };

// `subject` is what has the problem: a file's path, an address, or "node/" and a node's id. It can
// have one of each `kind`, which is a constant such as "unsaved". NULL or "" takes that one back.
// Saying again what stands allocates nothing.
void open_problem_put(const char *kind, const char *subject, const char *text);

// They stand as that file's mistakes. None takes those back.
void problems_post(const Problems *problems, const char *path);

// A list of {kind, subject, text}, oldest first.
json_t *open_problems_describe(void);
