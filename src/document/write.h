// A tree as YAML, with its comments, and brackets where it had them. libyaml's emitter cannot write
// a comment.
#pragma once

#include "document/document.h"

// The caller frees the result.
FileText document_write(const Item *root);
