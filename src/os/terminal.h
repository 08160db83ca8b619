#pragma once

#include <stdbool.h>
#include <stdio.h>

bool stream_is_terminal(FILE *stream);

// Writes to stderr what it can take at once. A paused terminal or a full pipe loses the rest.
void terminal_offer(const char *text);
