// A text in the tests' own set of fonts, laid out as the text node does it.
#pragma once

#include "nodes/text/fallback.h"
#include "nodes/text/layout.h"
#include "support/testing.h"

typedef struct {
    Fonts fonts;
    Layout layout;
    bool has_all_letters;
    Reason reason;
} Typeset;

Typeset typeset(const char *font, const char *text, LayoutPlan plan);
void typeset_free(Typeset *text);
