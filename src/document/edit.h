// Changes to a YAML file's own bytes, so that the user's comments and layout stay. Parse the result
// before trusting it: an unusual layout can defeat them.
#pragma once

#include "document/document.h"

// Puts `entry`, one line in flow style, first in `list`, which is a value in the root map, and
// turns the lines of the entries marked in `retired` into comments. The caller frees the result.
FileText document_edit_list(FileText text, const Item *list, const char *entry,
                            const bool *retired);

// In single quotes, within which all is plain text. The caller frees it.
char *document_quote(const char *text);
