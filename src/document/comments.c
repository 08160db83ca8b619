#include "document/comments.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"

// Past its last key or text, a line holds only punctuation, and so any # there opens a comment.
typedef struct {
    int text_end; // a column; INT_MAX within a text of several lines
    Item *first;  // the outermost entry that starts on it
} Line;

static void reach(Line *line, int column) {
    line->text_end = column > line->text_end ? column : line->text_end;
}

static void survey(Item *parent, Line *lines) {
    for (Item *item = parent->children; item < parent->children + parent->count; item++) {
        Line *start = &lines[item->key ? item->key_position.line : item->position.line];
        start->first = start->first ? start->first : item;
        reach(start, item->key_end);
        if (item->kind == ITEM_TEXT || item->is_quoted) {
            bool is_block = item->first_text_line > item->position.line;
            for (int line = item->position.line + is_block; line < item->last_text_line; line++) {
                reach(&lines[line], INT_MAX);
            }
            reach(&lines[item->last_text_line], item->text_end);
        }
        survey(item, lines);
    }
}

// Columns count letters, and not bytes.
static const char *at_column(const char *text, const char *end, int column) {
    for (; text < end && (column > 1 || (*text & 0xC0) == 0x80); text++) {
        column -= (*text & 0xC0) != 0x80;
    }
    return text;
}

static void attach(Item *root, const char *text, const Line *line) {
    TextBuilder waiting = {0};
    for (; *text; line++) {
        const char *end = text + strcspn(text, "\r\n");
        const char *rest = at_column(text, end, line->text_end);
        const char *comment = memchr(rest, '#', (size_t)(end - rest));
        int length = comment ? (int)(end - comment) : 0;
        if (line->first) {
            line->first->preface = waiting.chars;
            line->first->remark = comment ? text_format("%.*s", length, comment) : NULL;
            waiting = (TextBuilder){0};
        } else if (comment || (line->text_end < INT_MAX && text + strspn(text, " \t") == end)) {
            text_append(&waiting, "%.*s\n", length, comment ? comment : "");
        }
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    }
    root->remark = waiting.chars;
}

Item *document_parse_commented(const char *path, FileText text, Problems *problems) {
    Item *root = document_parse(path, text, problems);
    if (root && strlen(text.bytes) == text.size && text_is_utf8(text.bytes)) {
        Line *lines = memory_zeroed(text.size + 3, sizeof *lines);
        survey(root, lines);
        attach(root, text.bytes + (text_starts_with(text.bytes, "\xEF\xBB\xBF") ? 3 : 0),
               &lines[1]);
        free(lines);
    }
    return root;
}
