// Mends what exporters and editors really write, and assimp would misread.
#pragma once

#include "base/file.h"

// The ending of `name` says what kind of file it is.
void model_text_tidy(FileText *file, const char *name);
