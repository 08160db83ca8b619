#include "nodes/formats/isf/isf.h"

#include <string.h>

const char *const ISF_LATER_KEYWORDS[] = {
    "active",    "buffer", "coherent",   "common",    "filter",   "input",    "output",
    "partition", "patch",  "precise",    "resource",  "restrict", "readonly", "sample",
    "shared",    "smooth", "subroutine", "writeonly", NULL,
};

void isf_glsl_name(const char *name, char glsl[ISF_NAME_SIZE]) {
    bool is_taken = false;
    for (int i = 0; ISF_LATER_KEYWORDS[i]; i++) {
        is_taken = is_taken || strcmp(name, ISF_LATER_KEYWORDS[i]) == 0;
    }
    text_put(glsl, ISF_NAME_SIZE, "%s%s", is_taken ? "isf_" : "", name);
}

void *isf_own(Isf *isf, void *memory) {
    *ARRAY_APPEND(isf->owned, isf->owned_count) = memory;
    return memory;
}
