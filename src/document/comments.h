// Finds the comments that libyaml drops, so that a changed tree can be written with them.
#pragma once

#include "document/document.h"

// As `document_parse`, with each comment and blank line on the entry that it stands above or
// beside. What follows the last entry is the root's remark.
Item *document_parse_commented(const char *path, FileText text, Problems *problems);
