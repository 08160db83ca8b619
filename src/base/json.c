#include "base/json.h"

#include <stdio.h>
#include <stdlib.h>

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

void json_put(JsonWriter *writer, const char *format, ...) {
    if (writer->length < writer->size) {
        va_list arguments;
        va_start(arguments, format);
        writer->length += (size_t)vsnprintf(writer->bytes + writer->length,
                                            writer->size - writer->length, format, arguments);
        va_end(arguments);
    }
}

void json_put_text(JsonWriter *writer, const char *before, const char *text) {
    json_put(writer, "%s\"", before);
    text = text ? text : "";
    bool is_utf8 = text_is_utf8(text);
    for (; *text && writer->length < writer->size; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte == '\n' || byte == '"' || byte == '\\') {
            json_put(writer, "\\%c", byte == '\n' ? 'n' : byte);
        } else if (byte < ' ') {
            json_put(writer, "\\u%04x", byte);
        } else {
            writer->bytes[writer->length++] = (char)(byte < 0x80 || is_utf8 ? byte : '?');
        }
    }
    json_put(writer, "\"");
}
