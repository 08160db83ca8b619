#include "document/merge.h"

#include <stdlib.h>
#include <string.h>

#include "document/change.h"
#include "document/comments.h"
#include "document/expect.h"
#include "document/write.h"

static const Item NOTHING = {.text = ""};

static const Item *child_or_nothing(const Item *map, const char *key) {
    const Item *child = item_get(map, key);
    return child ? child : &NOTHING;
}

static bool items_equal(const Item *first, const Item *second) {
    bool are_equal = first->count == second->count && strcmp(first->text, second->text) == 0;
    for (int i = 0; are_equal && i < first->count; i++) {
        const Item *child = &first->children[i];
        are_equal = items_equal(child, child->key ? child_or_nothing(second, child->key)
                                                  : &second->children[i]);
    }
    return are_equal;
}

// -1 if it has no such entry.
static int find_entry(const Item *list, const Item *entry) {
    int index = list->count - 1;
    while (index >= 0 && !items_equal(&list->children[index], entry)) {
        index--;
    }
    return index;
}

static void merge_entries(Item *now, const Item *before, const Item *after) {
    for (int i = 0; i < before->count; i++) {
        int index = find_entry(now, &before->children[i]);
        if (index >= 0 && find_entry(after, &before->children[i]) < 0) {
            now->children[index].commented_out_as = "replaced";
        }
    }
    for (int i = after->count - 1; i >= 0; i--) {
        const Item *entry = &after->children[i];
        if (find_entry(before, entry) < 0 && find_entry(now, entry) < 0) {
            item_set_value(item_prepend(now), entry);
        }
    }
}

static bool lists_maps(const Item *item) {
    return item->kind == ITEM_LIST && item->count > 0 && item->children[0].kind == ITEM_MAP;
}

static void merge(Item *now, const Item *before, const Item *after, Problems *problems) {
    if (after->kind == ITEM_MAP) {
        for (int i = 0; i < after->count && expect_map(now, problems); i++) {
            const Item *child = &after->children[i];
            const Item *old = child_or_nothing(before, child->key);
            if (!items_equal(old, child)) {
                merge(item_at(now, child->key), old, child, problems);
            }
        }
    } else if (lists_maps(after) || lists_maps(before)) {
        if (expect_list(now, problems)) {
            merge_entries(now, before, after);
        }
    } else if (now->kind == ITEM_EMPTY || items_equal(now, before)) {
        item_set_value(now, after);
    }
}

FileText document_merge(const char *path, FileText before, FileText after, FileText now,
                        Problems *problems) {
    if (file_text_equal(now, before) || file_text_equal(now, after)) {
        return file_text_copy(after);
    }
    int problems_before = problems->count;
    Item *roots[] = {document_parse_commented(path, now, problems),
                     document_parse(path, before, problems), document_parse(path, after, problems)};
    FileText merged = {0};
    if (problems->count == problems_before && expect_format(roots[0], problems)) {
        merge(roots[0], roots[1], roots[2], problems);
        merged = document_write(roots[0]);
        document_free(document_parse(path, merged, problems));
    }
    for (int i = 0; i < 3; i++) {
        document_free(roots[i]);
    }
    if (problems->count > problems_before) {
        free(merged.bytes);
        return (FileText){0};
    }
    return merged;
}
