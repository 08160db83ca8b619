#include "os/win32/command_line.h"

#include <stdlib.h>
#include <string.h>

// Backslashes are doubled only before a quote, the closing one too.
static char *put_quoted(char *end, const char *argument) {
    *end++ = '"';
    for (const char *letter = argument; *letter; letter++) {
        char after_backslashes = letter[strspn(letter, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0') {
            *end++ = '\\';
        }
        *end++ = *letter;
    }
    *end++ = '"';
    return end;
}

char *command_line_of(const char *const *arguments) {
    size_t size = 1;
    for (const char *const *each = arguments; *each; each++) {
        size += 2 * strlen(*each) + strlen("\"\" ");
    }
    char *line = calloc(size, 1);
    for (char *end = line; line && *arguments; arguments++) {
        end = put_quoted(end, *arguments);
        *end++ = arguments[1] ? ' ' : '\0';
    }
    return line;
}
