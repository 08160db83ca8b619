#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

char *text_copy(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(memory_checked(malloc(size)), text, size);
}

char *text_format(const char *format, ...) {
    TextBuilder builder = {0};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(&builder, format, arguments);
    va_end(arguments);
    return builder.chars;
}

bool text_put(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool fits = text_put_list(buffer, size, format, arguments);
    va_end(arguments);
    return fits;
}

static size_t letter_length(unsigned char lead) {
    return lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
}

static void drop_cut_letter(char *text) {
    size_t length = strlen(text);
    for (size_t kept = 1; kept <= 3 && kept <= length; kept++) {
        unsigned char byte = (unsigned char)text[length - kept];
        if ((byte & 0xC0) != 0x80) {
            text[kept < letter_length(byte) ? length - kept : length] = '\0';
            return;
        }
    }
}

bool text_put_list(char *buffer, size_t size, const char *format, va_list arguments) {
    bool fits = (size_t)vsnprintf(buffer, size, format, arguments) < size;
    if (!fits && size > 0) {
        drop_cut_letter(buffer);
    }
    return fits;
}

void text_put_float(char *buffer, size_t size, float number) {
    int digits = 6;
    while (text_put(buffer, size, "%.*g", digits++, number) && digits <= 9 &&
           (float)strtod(buffer, NULL) != number) {
    }
}

// Not SDL's, which in later versions also folds letters beyond ASCII.
int text_compare(const char *first, const char *second, size_t most) {
    for (size_t i = 0; i < most; i++) {
        int order = tolower((unsigned char)first[i]) - tolower((unsigned char)second[i]);
        if (order != 0 || !first[i]) {
            return order;
        }
    }
    return 0;
}

bool text_same(const char *first, const char *second) {
    return text_compare(first, second, SIZE_MAX) == 0;
}

bool text_starts_with(const char *text, const char *start) {
    return text_compare(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end) {
    size_t length = strlen(text);
    size_t end_length = strlen(end);
    return length >= end_length && text_same(text + length - end_length, end);
}

const char *text_find(const char *text, const char *part) {
    for (size_t length = strlen(part); text_compare(text, part, length) != 0; text++) {
        if (!*text) {
            return NULL;
        }
    }
    return text;
}

size_t text_read_letter(const char *text, unsigned *letter) {
    static const unsigned LEAST[] = {0, 0x80, 0x800, 0x10000}; // of one to four bytes
    unsigned char lead = (unsigned char)*text;
    size_t length = letter_length(lead);
    *letter = length == 1 ? lead : lead & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        *letter = *letter << 6 | (text[i] & 0x3F);
    }
    bool can_lead = (lead & 0xC0) != 0x80 && lead <= 0xF4;
    bool is_surrogate = *letter >= 0xD800 && *letter <= 0xDFFF;
    return can_lead && *letter >= LEAST[length - 1] && *letter <= 0x10FFFF && !is_surrogate ? length
                                                                                            : 0;
}

bool text_is_utf8(const char *text) {
    for (size_t length = 1; *text && length > 0; text += length) {
        length = text_read_letter(text, &(unsigned){0});
    }
    return !*text;
}

size_t text_mark_length(const char *text) {
    return text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
}

bool text_to_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    if (end == text) {
        return false;
    }
    while (isspace((unsigned char)*end)) {
        end++;
    }
    return *end == '\0' && isfinite(*number);
}

bool text_to_int(const char *text, int low, int high, int *number) {
    double value = 0;
    if (!text_to_number(text, &value) || value != floor(value) || value < low || value > high) {
        return false;
    }
    *number = (int)value;
    return true;
}

bool text_to_size(const char *text, int most, int *width, int *height) {
    char *end = NULL;
    long first = strtol(text, &end, 10);
    size_t between = strspn(end, " xX\u00d7");
    bool ok =
        first >= 1 && first <= most && between > 0 && text_to_int(end + between, 1, most, height);
    *width = ok ? (int)first : *width;
    return ok;
}

void text_reserve(TextBuilder *builder, size_t length) {
    if (length >= builder->capacity) {
        builder->capacity = length + 1;
        builder->chars = memory_checked(realloc(builder->chars, builder->capacity));
        builder->chars[builder->length] = '\0';
    }
}

void text_append_list(TextBuilder *builder, const char *format, va_list arguments) {
    va_list measuring;
    va_copy(measuring, arguments);
    size_t added = (size_t)vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    if (builder->length + added >= builder->capacity) {
        text_reserve(builder, 2 * builder->length + added);
    }
    vsnprintf(builder->chars + builder->length, added + 1, format, arguments);
    builder->length += added;
}

void text_append(TextBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_append_list(builder, format, arguments);
    va_end(arguments);
}

void text_list_add(TextList *list, char *text) {
    *ARRAY_APPEND(list->items, list->count) = text;
}

TextList text_list_copy(const TextList *list) {
    TextList copy = {0};
    for (int i = 0; i < list->count; i++) {
        text_list_add(&copy, text_copy(list->items[i]));
    }
    return copy;
}

bool text_list_has(const TextList *list, const char *text) {
    for (int i = 0; i < list->count; i++) {
        if (text_same(list->items[i], text)) {
            return true;
        }
    }
    return false;
}

void text_list_remove(TextList *list, const char *text) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (text_same(list->items[i], text)) {
            free(list->items[i]);
            list->items[i] = list->items[--list->count];
        }
    }
}

void text_list_free(TextList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (TextList){0};
}

const char *text_next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

const char *text_line_at(const char *text, int number) {
    while (--number > 0) {
        text = text_next_line(text);
    }
    return text;
}
