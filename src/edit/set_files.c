#include "edit/set_files.h"

#include <string.h>

#include "document/arguments.h"
#include "document/write.h"
#include "show/set_names.h"

static const char NEW_SET[] = "format: 1\nsections:\n  - name: Warm-up\n    scenes: []\n";

static const KnownSet *find(const LibraryEdit *edit) {
    const char *name = argument(edit->arguments, "set");
    const KnownSet *known = sets_find(edit->sets, name);
    if (!known) {
        refuse(edit->reason, "no set is named '%s'", name);
    }
    return known;
}

const KnownSet *set_files_find_own(const LibraryEdit *edit) {
    const KnownSet *known = find(edit);
    if (known && !catalog_is_users(edit->catalog, known->path)) {
        refuse(edit->reason, "%s comes with myxo; make a copy of it to change", known->name);
        return NULL;
    }
    return known;
}

bool set_files_check(const LibraryEdit *edit, const char *path, FileText text) {
    Problems problems = {0};
    SetSurroundings around = {edit->catalog, edit->addresses, .hits = edit->sets->mixer->hits};
    return set_file_check(path, text, around, &problems) ||
           problems_to_cause(&problems, path, edit->reason);
}

// The copy lies in another folder, where what lay beside the original is not found.
static void anchor(void *context, const Item *name) {
    Catalog *catalog = context;
    int entry = set_name_find_beside(catalog, name);
    if (entry >= 0) {
        char *path = path_from(catalog->start_folder, catalog->entries[entry].path);
        item_set_text((Item *)name, path);
        free(path);
    }
}

// Frees the tree.
static bool add_titled(LibraryEdit *edit, FileState before, char *path, Item *root) {
    FileText text = library_edit_write_titled(edit, root);
    bool is_sound = set_files_check(edit, path, text);
    if (is_sound) {
        file_step_add(&edit->step, FILE_SET, before, (FileState){path, text});
    }
    free(text.bytes);
    return is_sound;
}

bool set_files_make(LibraryEdit *edit) {
    static const KnownSet EMPTY = {.path = "", .text = {(char *)NEW_SET, sizeof NEW_SET - 1}};
    const KnownSet *source = argument(edit->arguments, "set")[0] ? find(edit) : &EMPTY;
    char *path = source ? library_edit_new_path(edit, NULL, edit->sets->own_folder) : NULL;
    Item *root = path ? library_edit_open(edit, source->path, source->text) : NULL;
    if (root && !paths_share_folder(source->path, path)) {
        set_names_visit(root, anchor, edit->catalog);
    }
    bool ok = root && add_titled(edit, (FileState){0}, path, root) &&
              library_edit_summarise(edit, "made the set %s", argument(edit->arguments, "name"));
    free(path);
    return ok;
}

bool set_files_rename(LibraryEdit *edit) {
    const KnownSet *known = set_files_find_own(edit);
    char *path = known ? library_edit_new_path(edit, known->path, NULL) : NULL;
    Item *root = path ? library_edit_open(edit, known->path, known->text) : NULL;
    bool ok = root && add_titled(edit, (FileState){known->path, known->text}, path, root) &&
              library_edit_summarise(edit, "renamed the set %s to %s", known->name,
                                     argument(edit->arguments, "name"));
    free(path);
    return ok;
}

bool set_files_delete(LibraryEdit *edit) {
    const KnownSet *known = set_files_find_own(edit);
    if (known && sets_is_playing(edit->sets, known->path)) {
        return refuse(edit->reason, "%s is playing; switch to another set first", known->name);
    }
    if (known) {
        file_step_add(&edit->step, FILE_SET, (FileState){known->path, known->text}, (FileState){0});
    }
    return known && library_edit_summarise(edit, "deleted the set %s", known->name);
}

typedef struct {
    Catalog *catalog;
    int entry;
    const char *name;
    int count;
} Renaming;

// A set that spells a file's path its own way has an entry of its own for it.
static bool are_one_file(const Catalog *catalog, int first, int second) {
    char *paths[] = {path_tidy(catalog->start_folder, catalog->entries[first].path),
                     path_tidy(catalog->start_folder, catalog->entries[second].path)};
    bool are_so = strcmp(paths[0], paths[1]) == 0;
    free(paths[0]);
    free(paths[1]);
    return are_so;
}

// It keeps the folder that it was written with.
static void rename_use(void *context, const Item *name) {
    Renaming *renaming = context;
    int entry = set_name_find(renaming->catalog, name, &(Reason){0});
    if (entry >= 0 && are_one_file(renaming->catalog, entry, renaming->entry)) {
        int folder_length = (int)(path_name(name->text) - name->text);
        char *text = text_format("%.*s%s", folder_length, name->text, renaming->name);
        item_set_text((Item *)name, text);
        renaming->count++;
        free(text);
    }
}

void set_files_follow_rename(LibraryEdit *edit, int entry, const char *name) {
    const Sets *sets = edit->sets;
    for (const KnownSet *known = sets->known; known < sets->known + sets->known_count; known++) {
        Renaming renaming = {edit->catalog, entry, .name = name};
        Item *root = catalog_is_users(renaming.catalog, known->path)
                         ? library_edit_open(edit, known->path, known->text)
                         : NULL;
        if (root) {
            set_names_visit(root, rename_use, &renaming);
        }
        if (renaming.count > 0) {
            FileText text = document_write(root);
            file_step_add(&edit->step, FILE_SET, (FileState){known->path, known->text},
                          (FileState){known->path, text});
            free(text.bytes);
        }
        document_free(root);
    }
}
