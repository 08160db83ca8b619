// Shadertoy's shaders are a format that myxo knows only well enough to say so.
#pragma once

#include <stdbool.h>
#include <string.h>

#define SHADERTOY_REFUSAL                                                                          \
    "is a Shadertoy shader, which myxo does not read; it reads ISF, so convert it to that"

// True for its code, and for its JSON export.
static inline bool text_is_shadertoy(const char *text) {
    return strstr(text, "void mainImage") != NULL;
}
