// Makes a change to a YAML file that somebody else may have edited meanwhile.
#pragma once

#include "document/document.h"

// Gives `now` with all that differs between `before` and `after`. Where both have changed one
// value, `now` wins. A list of maps gains and loses single entries, and a lost one becomes a
// comment. Making a change twice does no more than once. No bytes, with problems, if `now` cannot
// take it.
FileText document_merge(const char *path, FileText before, FileText after, FileText now,
                        Problems *problems);
