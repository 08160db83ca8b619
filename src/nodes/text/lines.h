// A text as it is to be drawn: in lines, each from left to right.
#pragma once

#include <stdbool.h>

// Drops what cannot be printed, and turns round and joins the scripts that run from the right. The
// caller frees the result.
char *lines_arrange(const char *text, bool wraps, int *line_count);
