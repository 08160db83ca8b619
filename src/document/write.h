// A tree as YAML, in which what has not been changed is spelled as it was read. libyaml's emitter
// cannot write a comment.
#pragma once

#include "document/document.h"

// The caller frees the result.
FileText document_write(const Item *root);
