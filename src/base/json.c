#include "base/json.h"

#include <stdint.h>

#include "base/memory.h"

static _Thread_local JsonScratch *current;

static void *allocate(size_t size) {
    if (!current || size > sizeof current->bytes - current->used) {
        return malloc(size);
    }
    void *memory = current->bytes + current->used;
    current->used += (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    return memory;
}

static void release(void *memory) {
    if (!current || (uintptr_t)memory - (uintptr_t)current->bytes >= sizeof current->bytes) {
        free(memory);
    }
}

void json_allow_scratch(void) {
    json_set_alloc_funcs(allocate, release);
}

void json_use_scratch(JsonScratch *scratch) {
    current = scratch;
    if (current) {
        current->used = 0;
    }
}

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
