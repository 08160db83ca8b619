#include "document/write.h"

#include <ctype.h>
#include <string.h>

static bool is_plain(const char *text) {
    bool is_safe = isalnum((unsigned char)text[text[0] == '-']) && !text_same(text, "null") &&
                   !text_ends_with(text, " ");
    for (; is_safe && *text; text++) {
        is_safe = isalnum((unsigned char)*text) || strchr(" _-+./", *text);
    }
    return is_safe;
}

static void write_scalar(TextBuilder *out, const char *text) {
    if (is_plain(text)) {
        text_append(out, "%s", text);
        return;
    }
    text_append(out, "\"");
    for (; *text; text++) {
        const char *form = iscntrl((unsigned char)*text) ? "\\x%02x"
                           : strchr("\"\\", *text)       ? "\\%c"
                                                         : "%c";
        text_append(out, form, (unsigned char)*text);
    }
    text_append(out, "\"");
}

static bool holds_comments(const Item *item) {
    bool holds = false;
    for (const Item *child = item->children; child < item->children + item->count; child++) {
        holds |= child->remark || (child->preface && strchr(child->preface, '#')) ||
                 holds_comments(child);
    }
    return holds;
}

static void write_flow(TextBuilder *out, const Item *item) {
    if (item->kind == ITEM_TEXT || item->kind == ITEM_EMPTY) {
        if (item->kind == ITEM_TEXT || item->is_quoted) {
            write_scalar(out, item->text);
        }
        return;
    }
    text_append(out, item->kind == ITEM_MAP ? "{" : "[");
    for (const Item *child = item->children; child < item->children + item->count; child++) {
        text_append(out, "%s", child == item->children ? "" : ", ");
        if (child->key) {
            write_scalar(out, child->key);
            text_append(out, ": ");
        }
        write_flow(out, child);
    }
    text_append(out, item->kind == ITEM_MAP ? "}" : "]");
}

static void write_lines(TextBuilder *out, const char *lines, int indent) {
    while (lines && *lines) {
        int length = (int)strcspn(lines, "\n");
        text_append(out, "%*s%.*s\n", length ? indent : 0, "", length, lines);
        lines += length + (lines[length] != '\0');
    }
}

static void write_entries(TextBuilder *out, const Item *parent, int indent) {
    for (const Item *item = parent->children; item < parent->children + parent->count; item++) {
        bool is_block = item->count > 0 && (!item->is_flow || holds_comments(item));
        bool is_lines = strchr(item->text, '\n') && item->first_text_line > item->position.line;
        write_lines(out, item->preface, indent);
        text_append(out, "%*s%s", indent, "", item->key ? "" : "-");
        if (item->key) {
            write_scalar(out, item->key);
            text_append(out, ":");
        }
        if (is_lines) {
            text_append(out, " |");
        } else if (!is_block && (item->kind != ITEM_EMPTY || item->is_quoted)) {
            text_append(out, " ");
            write_flow(out, item);
        }
        text_append(out, "%s%s\n", item->remark ? "  " : "", item->remark ? item->remark : "");
        if (is_lines) {
            write_lines(out, item->text, indent + 2);
        } else if (is_block) {
            write_entries(out, item, indent + 2);
        }
    }
}

FileText document_write(const Item *root) {
    TextBuilder out = {0};
    text_append(&out, "%s", "");
    write_entries(&out, root, 0);
    write_lines(&out, root->remark, 0);
    return (FileText){out.chars, out.length};
}
