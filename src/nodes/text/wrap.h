// Where a long line is broken. Widths are in line heights.
#pragma once

#include "nodes/text/letters.h"

// The spaces, in width, for which a way of breaking is the right one.
typedef struct {
    float narrowest;
    float widest;
} WrapRange;

// Breaks it into the fewest lines of at most `width`, made as even as they can be. It stops at a
// block that suits a frame of that aspect, which then has to be drawn smaller. `advances` and
// `starts_line` have an item for each letter.
WrapRange wrap_letters(const Letters *letters, const float *advances, float width, float aspect,
                       bool *starts_line);
