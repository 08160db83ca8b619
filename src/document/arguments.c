#include "document/arguments.h"

#include <string.h>

#include "document/expect.h"

Item *arguments_read(const char *text, const char *const *keys, Reason *reason) {
    Problems problems = {0};
    Item *root = document_parse("", (FileText){(char *)text, strlen(text)}, &problems);
    if (root && root->kind != ITEM_MAP) {
        problems_add(&problems, root->position, "takes a map, such as {%s: ...}", keys[0]);
    } else if (root && expect_keys(root, keys, &problems)) {
        for (int i = 0; i < root->count; i++) {
            (void)(root->children[i].kind == ITEM_EMPTY ||
                   expect_text(&root->children[i], &problems));
        }
    }
    if (problems.count == 0) {
        return root;
    }
    document_free(root);
    problems_to_cause(&problems, "", reason);
    return NULL;
}

const char *argument(const Item *arguments, const char *key) {
    const Item *item = item_get(arguments, key);
    return item ? item->text : "";
}
