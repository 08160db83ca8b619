#include "document/change.h"

#include <string.h>

#include "base/memory.h"
#include "document/comments.h"

// Adds the comments in `gap` to those that are written above the item.
static void keep_comments(Item *item, const char *gap) {
    TextBuilder strays = {0};
    comments_collect(&strays, item->spelling.strays);
    comments_collect(&strays, gap);
    free(item->spelling.strays);
    item->spelling.strays = strays.chars;
}

static void keep_comments_of(Item *item, const Item *lost) {
    keep_comments(item, lost->spelling.preface);
    keep_comments(item, lost->spelling.strays);
    keep_comments(item, lost->spelling.gap);
    for (int i = 0; i < lost->count; i++) {
        keep_comments_of(item, &lost->children[i]);
    }
    keep_comments(item, lost->spelling.foot);
    keep_comments(item, lost->spelling.remark);
}

static void forget_value_spelling(Item *item) {
    Spelling *spelling = &item->spelling;
    keep_comments(item, spelling->gap);
    for (int i = 0; i < item->count; i++) {
        keep_comments_of(item, &item->children[i]);
    }
    keep_comments(item, spelling->foot);
    free(spelling->head);
    free(spelling->gap);
    free(spelling->foot);
    spelling->head = spelling->gap = spelling->foot = NULL;
}

static Item *add_child(Item *parent, ItemKind kind) {
    if (parent->kind != kind) {
        forget_value_spelling(parent);
    }
    parent->kind = kind;
    Item *child = ARRAY_APPEND(parent->children, parent->count);
    child->text = text_copy("");
    return child;
}

Item *item_at(Item *map, const char *key) {
    Item *found = (Item *)item_get(map, key);
    if (!found) {
        found = add_child(map, ITEM_MAP);
        found->key = text_copy(key);
    }
    return found;
}

Item *item_append(Item *list) {
    return add_child(list, ITEM_LIST);
}

Item *item_prepend(Item *list) {
    item_append(list);
    item_move(list, list->count - 1, 0);
    return &list->children[0];
}

static void set_empty(Item *item, ItemKind kind, bool is_flow) {
    forget_value_spelling(item);
    Item fresh = {kind, .key = item->key, .text = text_copy(""), .is_flow = is_flow};
    fresh.spelling = item->spelling;
    item->key = NULL;
    item->spelling = (Spelling){0};
    item_free_contents(item);
    *item = fresh;
}

void item_set_text(Item *item, const char *text) {
    set_empty(item, ITEM_TEXT, false);
    free(item->text);
    item->text = text_copy(text);
}

void item_set_number(Item *item, float number) {
    char text[32];
    text_put_float(text, sizeof text, number);
    item_set_text(item, text);
}

void item_set_key(Item *item, const char *key) {
    forget_value_spelling(item);
    free(item->key);
    item->key = text_copy(key);
}

void item_set_length(Item *item, int count) {
    if (item->kind != ITEM_LIST) {
        set_empty(item, ITEM_LIST, true);
    }
    while (item->count < count) {
        item_append(item);
    }
    while (item->count > count) {
        item_drop(item, count);
    }
}

// NULL unless the rest of its line is a comment. It has no comma, which its new place may not want.
static char *copy_remark(const Item *item) {
    const char *remark = item->spelling.remark ? item->spelling.remark : "";
    const char *comment = remark + strspn(remark, " \t,");
    bool is_block = item->count > 0 && !item->is_flow;
    return !is_block && comment[0] == '#' && text_ends_with(comment, "\n")
               ? text_format(" %s", comment)
               : NULL;
}

void item_set_value(Item *item, const Item *other) {
    if (other->kind == ITEM_LIST) {
        item_set_length(item, other->count);
    } else if (other->kind == ITEM_MAP) {
        set_empty(item, ITEM_MAP, other->is_flow);
    } else {
        item_set_text(item, other->verbatim ? other->verbatim : other->text);
        item->is_quoted = other->is_quoted;
    }
    const Spelling *spelling = &other->spelling;
    char *remark = item->spelling.remark ? NULL : copy_remark(other);
    const char *const gaps[] = {spelling->preface, spelling->strays, spelling->gap, spelling->foot,
                                remark ? NULL : spelling->remark};
    for (int i = 0; i < ARRAY_LENGTH(gaps); i++) {
        keep_comments(item, gaps[i]);
    }
    item->spelling.remark = remark ? remark : item->spelling.remark;
    for (int i = 0; i < other->count; i++) {
        const Item *child = &other->children[i];
        item_set_value(child->key ? item_at(item, child->key) : &item->children[i], child);
    }
}

void item_drop(Item *parent, int index) {
    keep_comments_of(parent, &parent->children[index]);
    item_remove(parent, index);
}

void item_remove(Item *parent, int index) {
    item_free_contents(&parent->children[index]);
    memmove(&parent->children[index], &parent->children[index + 1],
            (size_t)(--parent->count - index) * sizeof(Item));
    if (parent->count == 0 && !parent->is_flow) {
        forget_value_spelling(parent); // it needs brackets now
    }
}

void item_swap(Item *parent, int first, int second) {
    Item held = parent->children[first];
    parent->children[first] = parent->children[second];
    parent->children[second] = held;
}

void item_move(Item *parent, int from, int to) {
    for (int step = from < to ? 1 : -1; from != to; from += step) {
        item_swap(parent, from, from + step);
    }
}
