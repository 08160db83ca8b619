#include "document/expect.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static bool wrong_shape(const Item *item, const char *wanted, Problems *problems) {
    if (item->key) {
        problems_add(problems, item->position, "'%s' needs %s", item->key, wanted);
    } else {
        problems_add(problems, item->position, "expected %s here", wanted);
    }
    return false;
}

bool expect_map(const Item *item, Problems *problems) {
    return item->kind == ITEM_MAP || item->kind == ITEM_EMPTY ||
           wrong_shape(item, "'name: value' entries, with a space after each colon", problems);
}

bool expect_list(const Item *item, Problems *problems) {
    return item->kind == ITEM_LIST || item->kind == ITEM_EMPTY ||
           wrong_shape(item, "a list, with '- ' before each entry", problems);
}

bool expect_text(const Item *item, Problems *problems) {
    return item->kind == ITEM_TEXT || wrong_shape(item, "a single value", problems);
}

bool expect_int(const Item *item, int low, int high, int *number, Problems *problems) {
    char wanted[64];
    text_put(wanted, sizeof wanted, "a whole number from %d to %d", low, high);
    return text_to_int(item->text, low, high, number) || wrong_shape(item, wanted, problems);
}

bool expect_at_most(const Item *item, int limit, const char *things, Problems *problems) {
    if (item->count > limit) {
        const Item *extra = &item->children[limit];
        problems_add(problems, extra->key ? extra->key_position : extra->position,
                     "%d %s are over the limit of %d", item->count, things, limit);
    }
    return item->count <= limit;
}

void report_unknown_key(const Item *item, Suggestion *suggestion, Problems *problems) {
    if (item->kind == ITEM_EMPTY && isdigit((unsigned char)item->key[0])) {
        problems_add(
            problems, item->key_position,
            "the comma before '%s' ends the number; write it like 0.5 or 20000, or quote a name",
            item->key);
    } else if (item->kind == ITEM_EMPTY && strchr(item->key, ':')) {
        problems_add(problems, item->key_position, "'%s' needs a space after its colon", item->key);
    } else {
        problems_add(problems, item->key_position, "unknown key '%s'%s", item->key,
                     suggestion_hint(suggestion));
    }
}

bool expect_keys(const Item *map, const char *const *keys, Problems *problems) {
    if (!expect_map(map, problems)) {
        return false;
    }
    int problems_before = problems->count;
    for (int i = 0; i < map->count && !problems_are_many(problems); i++) {
        const Item *item = &map->children[i];
        Suggestion suggestion = {.typed = item->key};
        const char *const *key = keys;
        while (*key && !text_same(*key, item->key)) {
            suggestion_offer(&suggestion, *key++);
        }
        if (!*key) {
            report_unknown_key(item, &suggestion, problems);
        }
    }
    return problems->count == problems_before;
}

bool expect_format(const Item *root, Problems *problems) {
    if (!expect_map(root, problems)) {
        return false;
    }
    const Item *item = item_get(root, "format");
    int format = NEWEST_FORMAT;
    if (item && !text_to_int(item->text, 1, INT_MAX, &format)) {
        return wrong_shape(item, "a whole number, such as 1", problems);
    }
    if (item && format > NEWEST_FORMAT) {
        problems_add(problems, item->position,
                     "format %d is newer than this myxo reads (format %d); update myxo", format,
                     NEWEST_FORMAT);
    }
    return format <= NEWEST_FORMAT;
}

const Item *expect_child(const Item *map, const char *key, const char *example,
                         Problems *problems) {
    const Item *child = item_get(map, key);
    if (!child || child->kind == ITEM_EMPTY) {
        problems_add(problems, map->key ? map->key_position : map->position,
                     "'%s' is missing or empty; add it, like '%s: %s'", key, key, example);
        return NULL;
    }
    return child;
}
