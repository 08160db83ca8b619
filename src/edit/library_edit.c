#include "edit/library_edit.h"

#include <string.h>

#include "base/file_name.h"
#include "document/arguments.h"
#include "document/comments.h"
#include "document/write.h"

bool library_edit_summarise(LibraryEdit *edit, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_put_list(edit->step.summary.text, sizeof edit->step.summary.text, format, arguments);
    va_end(arguments);
    return true;
}

// An address would take some for no scene, or for a place in the set.
static bool can_be_addressed(const char *file, Reason *reason) {
    char *name = path_stem(file);
    bool ok = (!text_same(name, "none") && !text_same(name, "any") &&
               !text_to_int(name, 0, INT32_MAX, &(int){0})) ||
              refuse(reason, "'%s' has a meaning of its own; add a word to it", name);
    free(name);
    return ok;
}

char *library_edit_new_path(const LibraryEdit *edit, const char *beside, const char *folder) {
    const char *name = argument(edit->arguments, "name");
    if (!name[0] || strlen(name) >= NAME_SIZE) {
        refuse(edit->reason, "a name must be 1 to %d bytes long", NAME_SIZE - 1);
        return NULL;
    }
    char *wish = text_format("%s.yaml", name);
    for (char *slash = wish; (slash = strpbrk(slash, "/\\"));) {
        *slash = '-'; // as in AC/DC, it is no folder
    }
    char safe[FILE_NAME_SIZE];
    bool is_name =
        file_name_make_safe(wish, safe, edit->reason) &&
        (path_is_yaml(safe) || refuse(edit->reason, "no file can be named '%s'", name)) &&
        can_be_addressed(safe, edit->reason);
    free(wish);
    return !is_name ? NULL : beside ? path_beside(beside, safe) : path_from(folder, safe);
}

FileText library_edit_write_titled(const LibraryEdit *edit, Item *root) {
    bool had_one = item_get(root, "title") != NULL;
    item_set_text(item_at(root, "title"), argument(edit->arguments, "name"));
    if (!had_one) { // after the first key, which has the comment at the file's head
        item_move(root, root->count - 1,
                  root->count > 1 && root->children[0].count == 0 ? 1 : root->count - 1);
    }
    FileText text = document_write(root);
    document_free(root);
    return text;
}

Item *library_edit_open(const LibraryEdit *edit, const char *path, FileText text) {
    Problems problems = {0};
    Item *root = document_parse_commented(path, text, &problems);
    if (root && root->kind != ITEM_MAP) {
        problems_add(&problems, root->position, "is not a scene or a set");
        document_free(root);
        root = NULL;
    }
    if (!root) {
        problems_to_reason(&problems, edit->reason);
    }
    return root;
}
