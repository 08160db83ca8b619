// Finds a font on the system.
#pragma once

#include "base/problems.h"

typedef struct {
    char *path; // the owner frees it
    int index;  // of the face in that file
} FontFile;

// `name` is a family, with an optional style as in "DejaVu Serif:bold", or a font file beside
// `named_in`. Where a family lacks some of the letters, one that has them is taken.
bool font_find(const char *name, const char *named_in, const char *letters, FontFile *font,
               Reason *reason);

// The code point that `*text` starts with, which must be UTF-8. Steps past it.
unsigned text_next_letter(const char **text);
