#include "document/write.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    TextBuilder text;
    const char *newline;
} Writer;

static void put(Writer *out, const char *text) {
    text_append(&out->text, "%s", text ? text : "");
}

static bool is_at_line_start(const Writer *out) {
    return out->text.length == 0 || strchr("\r\n", out->text.chars[out->text.length - 1]);
}

static void end_line(Writer *out) {
    put(out, is_at_line_start(out) ? "" : out->newline);
}

static void indent_line(Writer *out, int indent) {
    text_append(&out->text, "%*s", is_at_line_start(out) ? indent : 0, "");
}

static void write_scalar(Writer *out, const char *text, bool is_quoted) {
    bool is_plain = isalnum((unsigned char)text[text[0] == '-']) && !text_same(text, "null") &&
                    !text_ends_with(text, " ");
    bool needs_escapes = false;
    for (const char *letter = text; *letter; letter++) {
        is_plain &= isalnum((unsigned char)*letter) || strchr(" _-+./", *letter);
        needs_escapes |= iscntrl((unsigned char)*letter) || *letter == '\'';
    }
    if (is_quoted ? !needs_escapes : is_plain) {
        text_append(&out->text, is_quoted ? "'%s'" : "%s", text);
        return;
    }
    put(out, "\"");
    for (; *text; text++) {
        const char *form = iscntrl((unsigned char)*text) ? "\\x%02x"
                           : strchr("\"\\", *text)       ? "\\%c"
                                                         : "%c";
        text_append(&out->text, form, (unsigned char)*text);
    }
    put(out, "\"");
}

// The key or dash, and the text or opening bracket.
static void write_head(Writer *out, const Item *item, bool is_in_flow, bool is_block) {
    const char *space = item->key || !is_in_flow ? " " : "";
    if (item->spelling.head) {
        put(out, item->spelling.head);
        return;
    }
    if (item->key) {
        write_scalar(out, item->key, false);
    }
    put(out, item->key ? ":" : is_in_flow ? "" : "-");
    if (item->kind == ITEM_TEXT || (item->kind == ITEM_EMPTY && item->is_quoted)) {
        put(out, space);
        write_scalar(out, item->text, item->is_quoted);
    } else if (item->kind == ITEM_EMPTY) {
        put(out, is_in_flow ? space : "");
    } else if (!is_block) {
        text_append(&out->text, "%s%s", space, item->kind == ITEM_MAP ? "{" : "[");
    }
}

// Leaves the next line indented.
static void write_strays(Writer *out, const Item *item, int indent) {
    for (const char *line = item->spelling.strays; line && *line; line = strchr(line, '\n') + 1) {
        bool is_apart = is_at_line_start(out) || out->text.chars[out->text.length - 1] == ' ';
        text_append(&out->text, "%s%.*s%s%*s", is_apart ? "" : " ", (int)strcspn(line, "\n"), line,
                    out->newline, indent, "");
    }
}

static void write_children(Writer *out, const Item *parent, int indent, bool is_flow);

static void write_value(Writer *out, const Item *item, int indent, bool is_in_flow) {
    const Spelling *spelling = &item->spelling;
    bool is_block = item->count > 0 && !item->is_flow && !is_in_flow;
    write_strays(out, item, indent);
    write_head(out, item, is_in_flow, is_block);
    if (is_block) {
        put(out, spelling->remark);
        write_children(out, item, spelling->head ? spelling->indent : indent + 2, false);
        return;
    }
    if (item->kind == ITEM_MAP || item->kind == ITEM_LIST) {
        write_children(out, item, spelling->indent ? spelling->indent : indent + 2, true);
        const char *foot = spelling->foot ? spelling->foot : item->kind == ITEM_MAP ? "}" : "]";
        // A new last entry may have brought a comment, and with it the line's end.
        bool is_last_new = item->count > 0 && !item->children[item->count - 1].spelling.head;
        indent_line(out, is_last_new && !foot[1] ? indent + 2 : 0);
        put(out, foot);
    }
    if (!is_in_flow) {
        put(out, spelling->remark ? spelling->remark : out->newline);
    }
}

static void write_flow_entry(Writer *out, const Item *parent, const Item *item, int indent) {
    const Spelling *spelling = &item->spelling;
    bool has_own_line = is_at_line_start(out);
    bool is_last = item == &parent->children[parent->count - 1];
    indent_line(out, spelling->preface && spelling->preface[0] ? 0 : indent);
    put(out, spelling->preface);
    if (spelling->strays && !spelling->head && !item->key &&
        !has_own_line) { // or they would seem to be the last entry's
        out->text.length -= text_ends_with(out->text.chars, " ");
        text_append(&out->text, "%s%*s", out->newline, indent, "");
    }
    write_value(out, item, indent, true);
    put(out, is_last || spelling->has_comma ? "" : ",");
    if (spelling->remark && strpbrk(spelling->remark, "\r\n")) {
        put(out, spelling->remark);
    } else if (spelling->has_comma) {
        put(out, !is_last || parent->spelling.ends_in_comma ? spelling->remark : "");
    } else if (!is_last) {
        put(out, has_own_line ? out->newline : " ");
    }
}

static void write_as_comment(Writer *out, const Item *item, int indent, bool is_in_flow) {
    Writer lines = {.newline = out->newline};
    const char *preface = item->spelling.preface ? item->spelling.preface : "";
    int above = (int)strlen(preface); // in brackets, it ends in the entry's own indentation
    while (above > 0 && strchr(" \t", preface[above - 1])) {
        above--;
    }
    put(&lines, preface + above);
    indent_line(&lines, is_in_flow ? 0 : indent);
    write_value(&lines, item, indent, is_in_flow);
    put(&lines, is_in_flow ? item->spelling.remark : "");
    end_line(out);
    text_append(&out->text, "%.*s", above, preface);
    for (const char *line = lines.text.chars; *line;) {
        int length = (int)strcspn(line, "\r\n");
        length += (int)strspn(line + length, "\r\n");
        text_append(&out->text, "# %s: %.*s", item->commented_out_as, length, line);
        line += length;
    }
    end_line(out);
    free(lines.text.chars);
}

static void write_children(Writer *out, const Item *parent, int indent, bool is_flow) {
    for (const Item *item = parent->children; item < parent->children + parent->count; item++) {
        const char *preface = item->spelling.preface;
        if (item->commented_out_as) {
            write_as_comment(out, item, indent, is_flow);
        } else if (is_flow) {
            write_flow_entry(out, parent, item, indent);
        } else {
            // A head that has not ended its line is a dash, which the first entry may follow.
            bool is_new = !parent->spelling.head;
            bool is_entry = !parent->key && indent > 0; // of a list, and so not the root
            if (item > parent->children || (is_new && !is_entry) || (preface && preface[0])) {
                end_line(out);
            }
            put(out, is_new && !is_at_line_start(out) ? " " : "");
            put(out, preface);
            indent_line(out, indent);
            write_value(out, item, indent, false);
        }
    }
}

FileText document_write(const Item *root) {
    Writer out = {.newline = root->spelling.has_crlf ? "\r\n" : "\n"};
    if (root->spelling.head) {
        write_value(&out, root, 0, false);
    } else {
        put(&out, root->spelling.remark);
        write_children(&out, root, 0, false);
        if (root->spelling.trailer && root->spelling.trailer[0]) {
            end_line(&out);
        }
    }
    put(&out, root->spelling.trailer);
    const char *byte_order_mark = root->spelling.preface ? root->spelling.preface : "";
    char *text = text_format("%s%s", byte_order_mark, out.text.chars);
    free(out.text.chars);
    return (FileText){text, strlen(text)};
}
