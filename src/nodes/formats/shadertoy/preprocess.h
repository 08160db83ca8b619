// GLSL ES's preprocessor. myxo runs its own, as shaders hide declarations in macros, and since
// drivers differ in what theirs define and allow.
#pragma once

#include "nodes/formats/tokens.h"

// Both tabs as one program, with no comment, directive or macro left. `problems` must be empty.
Tokens preprocess(Tokens common, Tokens tab, TextList *texts, Problems *problems);
