// The value of a command that takes several: a map on one line, as YAML or JSON writes it.
#pragma once

#include "document/document.h"

// NULL, with a reason, unless it is a map of texts with only these keys. `keys` ends in NULL. The
// caller frees it with `document_free`.
Item *arguments_read(const char *text, const char *const *keys, Reason *reason);

// "" if it was not given.
const char *argument(const Item *arguments, const char *key);
