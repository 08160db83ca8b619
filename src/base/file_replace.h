// The one way to write a file that may be there already. It is whole at every moment, and keeps its
// mode and its links.
#pragma once

#include "base/file.h"

// For myxo's own files. The second is for a secret: only its owner can read it.
bool file_replace(const char *path, FileText text, Reason *reason);
bool file_replace_private(const char *path, FileText text, Reason *reason);

typedef enum { REPLACE_FAILED, REPLACE_DONE, REPLACE_OVERTAKEN } ReplaceResult;

// For a user's file: it is left alone unless it still holds `expected` or, if that has no bytes,
// unless nothing has its name. `stamp` gets the new file's.
ReplaceResult file_replace_expected(const char *path, FileText expected, FileText text,
                                    uint32_t *stamp, Reason *reason);
