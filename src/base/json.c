#include "base/json.h"

#include "base/memory.h"

json_t *json_of_text(const char *text) {
    json_t *string = json_string(text);
    if (!string) {
        char *plain = text_copy(text);
        for (char *byte = plain; *byte; byte++) {
            *byte = (char)(*byte & 0x80 ? '?' : *byte);
        }
        string = json_string(plain);
        free(plain);
    }
    return string;
}

json_t *json_of_texts(const TextList *texts) {
    json_t *array = json_array();
    for (int i = 0; i < texts->count; i++) {
        json_array_append_new(array, json_of_text(texts->items[i]));
    }
    return array;
}
