#include "document/edit.h"

#include <string.h>

static int last_line_of(const Item *item) {
    return item->count > 0 ? last_line_of(&item->children[item->count - 1]) : item->position.line;
}

// The bracket that opens the list, or NULL if it is written with dashes.
static const char *opening_bracket(FileText text, const Item *list) {
    const char *line = text_line_at(text.bytes, list->position.line);
    const char *mark = line + strcspn(line, "[-\n");
    return list->kind == ITEM_LIST && *mark == '[' ? mark : NULL;
}

FileText document_edit_list(FileText text, const Item *list, const char *entry,
                            const bool *retired) {
    const char *bracket = opening_bracket(text, list);
    int indent = list->count > 0 ? list->position.column - 1 : 2;
    const char *newline = strstr(text.bytes, "\r\n") ? "\r\n" : "\n";
    TextBuilder edited = {0};
    int index = 0;
    int number = 1;
    for (const char *line = text.bytes; *line; line = text_next_line(line), number++) {
        const char *end = text_next_line(line);
        while (index < list->count && last_line_of(&list->children[index]) < number) {
            index++;
        }
        if (index < list->count && retired[index] &&
            list->children[index].position.line <= number) {
            text_append(&edited, "# replaced: ");
        }
        if (bracket && bracket >= line && bracket < end) {
            text_append(&edited, "%.*s[%s,%.*s", (int)(bracket - line), line, entry,
                        (int)(end - bracket - 1), bracket + 1);
            continue;
        }
        text_append(&edited, "%.*s", (int)(end - line), line);
        if (!bracket && number == list->key_position.line) {
            text_append(&edited, "%s%*s- %s%s", end[-1] == '\n' ? "" : newline, indent, "", entry,
                        newline);
        }
    }
    return (FileText){edited.chars, edited.length};
}

char *document_quote(const char *text) {
    TextBuilder quoted = {0};
    text_append(&quoted, "'");
    for (; *text; text++) {
        text_append(&quoted, *text == '\'' ? "%c'" : "%c", *text);
    }
    text_append(&quoted, "'");
    return quoted.chars;
}
