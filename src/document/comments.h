// Finds the comments and layout that libyaml drops, so that a changed tree keeps them.
#pragma once

#include "document/document.h"

// As `document_parse`, with each item's `spelling` filled in. It refuses a text that is not UTF-8.
Item *document_parse_commented(const char *path, FileText text, Problems *problems);

// Appends each comment as a line. `gap` may be NULL, and must hold no key or scalar.
void comments_collect(TextBuilder *comments, const char *gap);
