#include "nodes/formats/isf/header.h"

#include <ctype.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

static Position position_of(const Header *header, const char *at) {
    return position_of_byte(header->path, header->text, (size_t)(at - header->text));
}

// Other hosts take trailing commas, and raw line breaks and old encodings in strings. Each byte
// keeps its place, so that an error's offset still holds.
static void make_strict(char *json) {
    bool is_in_string = false;
    for (char *at = json; *at; at++) {
        char next = at[1 + strspn(at + 1, SPACES)];
        if (is_in_string && *at == '\\' && at[1]) {
            at++;
        } else if (*at == '"') {
            is_in_string = !is_in_string;
        } else if (is_in_string ? !isprint((unsigned char)*at)
                                : *at == ',' && (next == '}' || next == ']')) {
            *at = ' ';
        }
    }
}

bool header_parse(Header *header) {
    const char *start = strstr(header->text, "/*");
    while (start && start[1 + strspn(start + 1, "* \t\r\n")] != '{') {
        start = strstr(start + 2, "/*");
    }
    const char *close = start ? strstr(start + 2, "*/") : NULL;
    if (!close && strstr(header->text, "mainImage")) {
        problems_add(header->problems, (Position){.path = header->path},
                     "is a Shadertoy shader, and not ISF; it plays if its name ends in .glsl");
        return false;
    }
    if (!close) {
        problems_add(header->problems, position_of(header, start ? start : header->text),
                     "an ISF shader starts with JSON in a comment, like /*{ \"INPUTS\": [] }*/");
        return false;
    }
    header->end = close + 2;
    start = strchr(start, '{');
    char *json = text_format("%.*s", (int)(close - start), start);
    make_strict(json);
    json_error_t error;
    header->root = json_loads(json, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &error);
    free(json);
    if (!header->root) {
        problems_add(header->problems, position_of(header, start + error.position - 1),
                     "the header is not valid JSON: %s", error.text);
    }
    return header->root != NULL;
}

json_t *header_get(const json_t *object, const char *key) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)object, name, value) {
        if (text_same(name, key)) {
            return value;
        }
    }
    return NULL;
}

double header_number(const json_t *value, double fallback) {
    double number = fallback;
    if (json_is_number(value) || json_is_boolean(value)) {
        return json_is_true(value) ? 1 : json_number_value(value);
    }
    return json_is_string(value) && text_to_number(json_string_value(value), &number) ? number
                                                                                      : fallback;
}

bool header_refuse(const Header *header, const char *word, const char *format, ...) {
    TextBuilder cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(&cause, format, arguments);
    va_end(arguments);
    char *quoted = text_format("\"%s\"", word);
    const char *at = text_find(header->text, quoted);
    problems_add(header->problems, position_of(header, at ? at : header->text), "%s", cause.chars);
    free(quoted);
    free(cause.chars);
    return false;
}

const char *header_identifier(Isf *isf, const char *name) {
    char *copy = isf_own(isf, text_format("%s%s", isdigit((unsigned char)*name) ? "_" : "", name));
    for (char *letter = copy; *letter; letter++) {
        *letter = isalnum((unsigned char)*letter) ? *letter : '_';
    }
    return copy;
}
