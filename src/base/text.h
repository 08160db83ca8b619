// Strings. Comparisons ignore ASCII letter case, as every name that a user types does.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "os/compiler.h"

// The caller frees both results.
char *text_copy(const char *text);
char *text_format(const char *format, ...) PRINTF_LIKE(1);

// Formats into a fixed buffer, cutting between letters of UTF-8. False if it had to cut.
bool text_put(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);
bool text_put_list(char *buffer, size_t size, const char *format, va_list arguments);

// In as few digits as give the same number back.
void text_put_float(char *buffer, size_t size, float number);

// As strncmp.
int text_compare(const char *first, const char *second, size_t most);
bool text_same(const char *first, const char *second);
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);
// As strstr.
const char *text_find(const char *text, const char *part);
bool text_is_utf8(const char *text);
// Of the byte order mark of UTF-8 that some editors start a file with; 0 if it has none.
size_t text_mark_length(const char *text);
// Gives the number of bytes in the first letter, or 0 if that is not UTF-8.
size_t text_read_letter(const char *text, unsigned *letter);

// Past the last line, both give the text's end. `number` counts from 1.
const char *text_next_line(const char *line);
const char *text_line_at(const char *text, int number);

// True if all of `text` is one finite number. myxo never sets a locale, so the point is '.'.
bool text_to_number(const char *text, double *number);
// True if all of `text` is a whole number from `low` to `high`.
bool text_to_int(const char *text, int low, int high, int *number);
// True for two whole numbers from 1 to `most`, as in "1280x720" or "1280 x 720".
bool text_to_size(const char *text, int most, int *width, int *height);

// A growing string. Zero is empty, with NULL `chars`; the owner frees `chars`.
typedef struct {
    char *chars;
    size_t length;
    size_t capacity;
} TextBuilder;

// So that it can grow to that length without allocating.
void text_reserve(TextBuilder *builder, size_t length);
void text_append(TextBuilder *builder, const char *format, ...) PRINTF_LIKE(2);
void text_append_list(TextBuilder *builder, const char *format, va_list arguments);

// Strings that the list owns. Zero is empty.
typedef struct {
    char **items;
    int count;
} TextList;

// Takes ownership of `text`.
void text_list_add(TextList *list, char *text);
TextList text_list_copy(const TextList *list);
bool text_list_has(const TextList *list, const char *text);
void text_list_remove(TextList *list, const char *text);
void text_list_free(TextList *list);
