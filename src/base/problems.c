#include "base/problems.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"

enum { MOST_PROBLEMS_LISTED = 20 };

bool refuse(Reason *reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_put_list(reason->text, sizeof reason->text, format, arguments);
    va_end(arguments);
    return false;
}

void problems_add(Problems *problems, Position position, const char *format, ...) {
    if (!problems || ++problems->count > MOST_PROBLEMS_LISTED) {
        return;
    }
    char cause[768];
    va_list arguments;
    va_start(arguments, format);
    text_put_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    log_make_printable(cause);
    if (position.line > 0) {
        text_append(&problems->lines, "%s:%d:%d: %s\n", position.path, position.line,
                    position.column, cause);
    } else {
        text_append(&problems->lines, "%s: %s\n", position.path, cause);
    }
}

bool problems_are_many(const Problems *problems) {
    return problems->count > MOST_PROBLEMS_LISTED;
}

void problems_move(Problems *to, Problems *from) {
    if (from->count > 0) {
        text_append(&to->lines, "%s", from->lines.chars);
        to->count += from->count;
    }
    problems_free(from);
}

void problems_free(Problems *problems) {
    free(problems->lines.chars);
    *problems = (Problems){0};
}

bool problems_to_reason(Problems *problems, Reason *reason) {
    const char *lines = problems->count > 0 ? problems->lines.chars : "";
    refuse(reason, "%.*s", (int)strcspn(lines, "\n"), lines);
    problems_free(problems);
    return false;
}

bool problems_to_cause(Problems *problems, const char *path, Reason *reason) {
    const char *line = problems->lines.chars;
    const char *cause = strstr(line + (text_starts_with(line, path) ? strlen(path) : 0), ": ") + 2;
    refuse(reason, "%.*s", (int)strcspn(cause, "\n"), cause);
    problems_free(problems);
    return false;
}

void problems_report_copy(const Problems *problems) {
    if (problems->count > 0) {
        log_write(problems->lines.chars);
        for (const char *line = problems->lines.chars; *line; line = text_next_line(line)) {
            log_remember(line, (int)strcspn(line, "\n"), true);
        }
    }
    if (problems_are_many(problems)) {
        log_line("there are more problems; mend these first");
    }
}

bool problems_report(Problems *problems) {
    bool were_any = problems->count > 0;
    problems_report_copy(problems);
    problems_free(problems);
    return were_any;
}

void problems_report_reload(Problems *problems, const char *path) {
    if (problems_report(problems)) {
        log_line("%s was not reloaded; the show goes on as it was", path);
    } else {
        log_line("reloaded %s", path);
    }
}

Position position_of_byte(const char *path, const char *text, size_t offset) {
    Position position = {path, 1, 1};
    for (size_t i = 0; i < offset && text[i]; i++) {
        if (text[i] == '\n') {
            position = (Position){path, position.line + 1, 1};
        } else if ((text[i] & 0xC0) != 0x80) {
            position.column++;
        }
    }
    return position;
}
