#pragma once

#include <stdbool.h>

// The child writes one of these to its standard output at each change.
typedef struct {
    bool is_announced;
    char text[128]; // under which name, or why not
} ResponderNews;
