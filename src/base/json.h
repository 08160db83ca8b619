// What jansson leaves to its caller.
#pragma once

#include <jansson.h>
#include <stddef.h>

#include "base/text.h"

// Never NULL: in text that is not UTF-8, such as a file's name may be, each odd byte becomes a '?'.
json_t *json_of_text(const char *text);
json_t *json_of_texts(const TextList *texts);

// JSON written straight into a buffer, for a thread that may not allocate as jansson does. It has
// fitted, with a closing zero, while `length` is less than `size`.
typedef struct {
    char *bytes;
    size_t size;
    size_t length;
} JsonWriter;

void json_put(JsonWriter *writer, const char *format, ...) PRINTF_LIKE(2);
// `before` as it is, and then a string as `json_of_text` makes it. NULL is an empty one.
void json_put_text(JsonWriter *writer, const char *before, const char *text);
