#include "document/comments.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *rest;  // what no item has taken yet
    const char *probe; // the byte at `position`
    Position position;
} Scanner;

// The bytes in the line end that starts here, if one does. libyaml counts three of Unicode's too.
static size_t line_end_size(const char *text) {
    static const char *const ENDS[] = {"\r\n", "\n", "\r", "\xC2\x85", "\u2028", "\u2029", NULL};
    const char *const *end = ENDS;
    while (*end && strncmp(text, *end, strlen(*end)) != 0) {
        end++;
    }
    return *end ? strlen(*end) : 0;
}

// Positions must be asked for in the file's order.
static const char *locate(Scanner *scanner, Position wanted) {
    Position *now = &scanner->position;
    while (*scanner->probe &&
           (now->line < wanted.line || (now->line == wanted.line && now->column < wanted.column))) {
        size_t line_end = line_end_size(scanner->probe);
        scanner->probe += line_end ? line_end : 1;
        now->line += line_end > 0;
        now->column = line_end ? 1 : now->column + ((*scanner->probe & 0xC0) != 0x80);
    }
    return scanner->probe;
}

static char *copy_between(const char *start, const char *end) {
    return text_format("%.*s", end > start ? (int)(end - start) : 0, start);
}

static char *take(Scanner *scanner, const char *end) {
    char *taken = copy_between(scanner->rest, end);
    scanner->rest += strlen(taken);
    return taken;
}

// The next line's start, or NULL if this one holds more than a comment.
static const char *past_line(const char *text) {
    text += strspn(text, " \t");
    bool is_comment = *text == '#';
    while (is_comment && *text && !line_end_size(text)) {
        text++;
    }
    return !*text || line_end_size(text) ? text + line_end_size(text) : NULL;
}

static const char *past_blanks(const char *text) {
    const char *line = past_line(text);
    return line ? line : text + strspn(text, " \t");
}

static const char *next_token(const char *text) {
    while (past_blanks(text) != text) {
        text = past_blanks(text);
    }
    return text;
}

void comments_collect(TextBuilder *comments, const char *gap) {
    for (const char *start = gap; start && (start = strchr(start, '#'));) {
        int length = 0;
        while (start[length] && !line_end_size(start + length)) {
            length++;
        }
        text_append(comments, "%.*s\n", length, start);
        start += length;
    }
}

static const char *past_key(Scanner *scanner, const Item *item) {
    return item->key ? locate(scanner, item->key_end) : scanner->rest;
}

static void take_item(Scanner *scanner, Item *item, bool is_in_flow);

static void take_children(Scanner *scanner, Item *parent) {
    for (Item *item = parent->children; item < parent->children + parent->count; item++) {
        const char *start = next_token(scanner->rest);
        const char *line = start;
        while (!parent->is_flow && line > scanner->rest && line[-1] == ' ') {
            line--;
        }
        item->spelling.preface = take(scanner, line);
        scanner->rest = start;
        take_item(scanner, item, parent->is_flow);
    }
}

static void take_block(Scanner *scanner, Item *item) {
    Spelling *spelling = &item->spelling;
    const char *gap = past_key(scanner, item);
    const char *end = gap;
    const char *first = locate(scanner, item->opening_end);
    // Of a list that is not indented, libyaml takes the first dash for the opening.
    bool is_past_dash = item->kind == ITEM_LIST && first > end && first[-1] == '-';
    first -= is_past_dash;
    spelling->indent = item->opening_end.column - 1 - is_past_dash;
    while (next_token(end) < first) {
        end = next_token(end) + 1;
    }
    const char *line = past_line(end);
    spelling->head = take(scanner, line ? end : first);
    spelling->gap = copy_between(gap, scanner->rest);
    spelling->remark = take(scanner, line ? line : first);
    take_children(scanner, item);
}

static void take_flow(Scanner *scanner, Item *item) {
    const char *gap = past_key(scanner, item);
    const char *opened = locate(scanner, item->opening_end);
    if (item->kind == ITEM_MAP && (opened == scanner->rest || opened[-1] != '{')) {
        scanner->rest = locate(scanner, item->end); // as in [a: 1]; a second key would need braces
        return;
    }
    item->spelling.head = take(scanner, past_blanks(opened));
    item->spelling.gap = copy_between(gap, scanner->rest);
    take_children(scanner, item);
    item->spelling.foot = take(scanner, locate(scanner, item->end));
    if (item->count > 0) {
        const Item *first = &item->children[0];
        item->spelling.indent = (first->key ? first->key_position : first->position).column - 1;
        item->spelling.ends_in_comma = first[item->count - 1].spelling.has_comma;
    }
}

static void take_scalar(Scanner *scanner, Item *item, bool is_in_flow) {
    const char *gap = past_key(scanner, item);
    const char *start = locate(scanner, item->position);
    const char *end = locate(scanner, item->end);
    while (!is_in_flow && end > scanner->rest && isspace((unsigned char)end[-1])) {
        end--;
    }
    bool has_header = item->first_text_line > item->position.line; // as in `| # a comment`
    start += has_header ? strcspn(start, "\r\n") : 0;
    item->spelling.gap = copy_between(gap, start < end ? start : end);
    item->spelling.head = take(scanner, end);
}

static void take_item(Scanner *scanner, Item *item, bool is_in_flow) {
    if (item->is_flow) {
        take_flow(scanner, item);
    } else if (item->count > 0) {
        take_block(scanner, item);
        return;
    } else {
        take_scalar(scanner, item, is_in_flow);
    }
    const char *next = next_token(scanner->rest);
    item->spelling.has_comma = is_in_flow && *next == ',';
    item->spelling.remark = take(scanner, item->spelling.has_comma   ? past_blanks(next + 1)
                                          : past_line(scanner->rest) ? past_line(scanner->rest)
                                                                     : scanner->rest);
}

Item *document_parse_commented(const char *path, FileText text, Problems *problems) {
    Item *root = document_parse(path, text, problems);
    if (!root) {
        return NULL;
    }
    if (strlen(text.bytes) != text.size || !text_is_utf8(text.bytes)) {
        problems_add(problems, (Position){.path = path},
                     "cannot be changed without losing its comments; save it as UTF-8");
        document_free(root);
        return NULL;
    }
    const char *start = text.bytes + text_mark_length(text.bytes);
    Scanner scanner = {text.bytes, start, {path, 1, 1}};
    root->spelling.preface = take(&scanner, start);
    root->spelling.has_crlf = strstr(text.bytes, "\r\n") != NULL;
    if (root->is_flow || root->count > 0) {
        take_item(&scanner, root, false);
    } else {
        // New entries go below any header, and in place of a lone ~.
        root->spelling.remark = take(&scanner, locate(&scanner, root->position));
        const char *end = locate(&scanner, root->end);
        scanner.rest = end > scanner.rest ? end + line_end_size(end) : end;
    }
    root->spelling.trailer = text_copy(scanner.rest);
    return root;
}
