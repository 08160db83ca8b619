#include "document/change.h"

#include <string.h>

#include "base/memory.h"

static Item *add_child(Item *parent, ItemKind kind) {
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

void item_set_empty(Item *item, ItemKind kind, bool is_flow) {
    Item old = *item;
    *item = (Item){kind,
                   .key = old.key,
                   .text = text_copy(""),
                   .is_flow = is_flow,
                   .preface = old.preface,
                   .remark = old.remark};
    old.key = old.preface = old.remark = NULL;
    item_free_contents(&old);
}

void item_set_text(Item *item, const char *text) {
    item_set_empty(item, ITEM_TEXT, false);
    free(item->text);
    item->text = text_copy(text);
}

void item_remove(Item *parent, int index) {
    item_free_contents(&parent->children[index]);
    memmove(&parent->children[index], &parent->children[index + 1],
            (size_t)(--parent->count - index) * sizeof(Item));
}

void item_swap(Item *parent, int first, int second) {
    Item held = parent->children[first];
    parent->children[first] = parent->children[second];
    parent->children[second] = held;
}
