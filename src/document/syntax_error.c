#include "document/syntax_error.h"

#include <string.h>

// An unquoted colour inside brackets comments out their end, and the error comes lines later.
static const char *find_bare_color(FileText text, const char *end) {
    bool is_in_brackets = false;
    for (const char *at = text.bytes; at < end; at++) {
        is_in_brackets = *at == '[' || *at == '{' || (is_in_brackets && !strchr("]}\n", *at));
        size_t digits = *at == '#' ? strspn(at + 1, "0123456789abcdefABCDEF") : 0;
        if (is_in_brackets && (digits == 3 || digits == 6) && strchr(" [,", at[-1])) {
            return at;
        }
    }
    return NULL;
}

// Right-aligned numbers do this, since the first line after a | sets the margin for the rest.
static bool breaks_block_margin(FileText text, size_t line_index) {
    size_t indent = strspn(text_line_at(text.bytes, (int)line_index + 1), " ");
    const char *line = text.bytes;
    bool breaks = false;
    for (size_t i = 0; i < line_index; i++) {
        const char *next = text_next_line(line);
        const char *bar = memchr(line, '|', (size_t)(next - line));
        if (strspn(line, " ") < indent && line[strspn(line, " \r")] != '\n') {
            breaks = bar && bar[1 + strspn(bar + 1, "+- \r")] == '\n' && strspn(next, " ") > indent;
        }
        line = next;
    }
    return breaks;
}

void syntax_error_explain(const yaml_parser_t *parser, const char *path, FileText text,
                          Problems *problems) {
    if (parser->error == YAML_READER_ERROR) {
        problems_add(problems, position_of_byte(path, text.bytes, parser->problem_offset),
                     "%s; save the file as UTF-8 text", parser->problem);
        return;
    }
    yaml_mark_t mark = parser->problem_mark;
    Position position = {path, (int)mark.line + 1, (int)mark.column + 1};
    const char *line = text_line_at(text.bytes, position.line);
    const char *end = text_next_line(line);
    const char *color = find_bare_color(text, end);
    const char *hard_space = strstr(text.bytes, "\xC2\xA0");
    if (line[strspn(line, " -")] == '\t') {
        problems_add(problems, position, "this line is indented with a tab; use spaces");
    } else if (text_starts_with(line, "```")) {
        problems_add(problems, position, "``` is Markdown and not YAML; remove this line");
    } else if (breaks_block_margin(text, mark.line)) {
        problems_add(problems, position,
                     "this line starts left of the first one after the |; move that one left");
    } else if (hard_space && hard_space < end) {
        problems_add(problems,
                     position_of_byte(path, text.bytes, (size_t)(hard_space - text.bytes)),
                     "this is a no-break space, as web pages have; type a plain one");
    } else if (color) {
        position = position_of_byte(path, text.bytes, (size_t)(color - text.bytes));
        problems_add(problems, position, "# starts a comment; quote a colour, like \"#ff8800\"");
    } else if (strstr(parser->problem, "escape") || strstr(parser->problem, "hexdecimal")) {
        problems_add(problems, position,
                     "in double quotes \\ starts an escape; put a Windows path in single quotes");
    } else if (strstr(parser->problem, "unexpected ':'")) {
        problems_add(problems, position, "put a space after this colon, or quote the text");
    } else if (strstr(parser->problem, "expected ':'")) {
        position = (Position){path, (int)parser->context_mark.line + 1, 1};
        problems_add(problems, position,
                     "this line has no 'key:'; if it continues the text above, indent it further");
    } else if (parser->context) {
        problems_add(problems, position,
                     "%s %s that starts on line %d; check the indentation, brackets and quotes",
                     parser->problem, parser->context, (int)parser->context_mark.line + 1);
    } else {
        problems_add(problems, position, "%s; check the indentation, and quote text with a colon",
                     parser->problem);
    }
}
