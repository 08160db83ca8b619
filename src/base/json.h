// What jansson leaves to its caller.
#pragma once

#include <jansson.h>

#include "base/text.h"

// Never NULL: in text that is not UTF-8, such as a file's name may be, each odd byte becomes a '?'.
json_t *json_of_text(const char *text);
json_t *json_of_texts(const TextList *texts);
