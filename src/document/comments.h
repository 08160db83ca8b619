// Finds the comments and layout that libyaml drops, so that a changed tree keeps them.
#pragma once

#include "document/document.h"

// As `document_parse`, with each item's `spelling` filled in if the text is UTF-8.
Item *document_parse_commented(const char *path, FileText text, Problems *problems);
