// The JSON in an ISF file's first comment.
#pragma once

#include <jansson.h>

#include "nodes/formats/isf/isf.h"

typedef struct {
    const char *path;
    const char *text; // of the whole file
    const char *end;  // of the comment, within it
    json_t *root;
    Problems *problems;
    RecordedReads *reads;
} Header;

// False, with a problem, unless there is one JSON object. The caller frees `root`.
bool header_parse(Header *header);

// The value of a key in any letter case, or NULL.
json_t *header_get(const json_t *object, const char *key);
// A number, a boolean or a quoted number; else `fallback`.
double header_number(const json_t *value, double fallback);

// Adds a problem at the first line that quotes `word`, and gives false.
bool header_refuse(const Header *header, const char *word, const char *format, ...) PRINTF_LIKE(3);

// A copy, owned by the shader, with all that GLSL does not allow in a name turned to '_'.
const char *header_identifier(Isf *isf, const char *name);
