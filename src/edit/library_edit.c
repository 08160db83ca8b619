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

// An address would take some for no scene, or for a place in the set. A scene and a set of one name
// would hide each other, on the command line and in the sets folder.
static bool is_free(const LibraryEdit *edit, const char *path, const char *own) {
    const Catalog *catalog = edit->catalog;
    char *name = path_stem(path);
    int entry = catalog_find_original(catalog, name);
    const KnownSet *set = sets_find(edit->sets, name);
    const char *namesake = entry >= 0 ? catalog->entries[entry].path : set ? set->path : NULL;
    bool ok = true;
    if (text_same(name, "none") || text_same(name, "any") ||
        text_to_int(name, 0, INT32_MAX, &(int){0})) {
        ok = refuse(edit->reason, "'%s' has a meaning of its own; add a word to it", name);
    } else if (namesake && !(own && strcmp(namesake, own) == 0)) {
        ok = refuse(edit->reason, "there is a %s named %s already", entry >= 0 ? "scene" : "set",
                    name);
    }
    free(name);
    return ok;
}

char *library_edit_new_path(const LibraryEdit *edit, const char *own, const char *folder) {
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
    bool is_name = file_name_make_safe(wish, safe, edit->reason) &&
                   (path_is_yaml(safe) || refuse(edit->reason, "no file can be named '%s'", name));
    free(wish);
    if (!is_name || !is_free(edit, safe, own)) {
        return NULL;
    }
    return own ? path_beside(own, safe) : path_from(folder, safe);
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
