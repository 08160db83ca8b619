// What jansson leaves to its caller.
#pragma once

#include <jansson.h>
#include <stddef.h>

#include "base/text.h"

// Never NULL: in text that is not UTF-8, such as a file's name may be, each odd byte becomes a '?'.
json_t *json_of_text(const char *text);
json_t *json_of_texts(const TextList *texts);

// Memory for JSON that is built, written out and released at once, so that a frame need not
// allocate. What does not fit comes from the heap as usual.
typedef struct {
    _Alignas(max_align_t) char bytes[1 << 20];
    size_t used;
} JsonScratch;

// Call once, before any thread starts.
void json_allow_scratch(void);
// For this thread, until it is called with NULL. Values made meanwhile must be released by then.
void json_use_scratch(JsonScratch *scratch);
