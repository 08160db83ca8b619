#include "edit/scene_files.h"

#include <string.h>

#include "document/arguments.h"
#include "document/write.h"
#include "edit/set_files.h"
#include "edit/snapshot.h"
#include "scene/scene_file.h"

// NULL, with a reason, unless the `scene` argument names one of the user's.
static const CatalogEntry *find_own(const LibraryEdit *edit, bool takes_media) {
    const Catalog *catalog = edit->catalog;
    const char *name = argument(edit->arguments, "scene");
    int index = catalog_find_original(catalog, name);
    const CatalogEntry *entry = index >= 0 ? &catalog->entries[index] : NULL;
    if (!entry) {
        catalog_refuse_name(catalog, name, edit->reason);
    } else if (!catalog_is_users(catalog, entry->path) ||
               (!takes_media && path_is_media(entry->path))) {
        refuse(edit->reason, "%s is not a scene of yours", name);
    } else if (entry->is_unsaved) {
        refuse(edit->reason, "%s is not on the disk yet", name);
    } else {
        return entry;
    }
    return NULL;
}

// NULL, with a reason, unless the `deck` argument names one that has a scene.
static Item *draft_deck(LibraryEdit *edit, const char *path) {
    int number = 0;
    if (!text_to_int(argument(edit->arguments, "deck"), 1, DECK_COUNT, &number)) {
        refuse(edit->reason, "needs a deck, from 1 to %d", DECK_COUNT);
        return NULL;
    }
    edit->saved_deck = &edit->decks[number - 1];
    const Scene *scene = deck_newest(edit->saved_deck);
    if (scene->layer_count == 0) {
        refuse(edit->reason, "the deck is empty");
        return NULL;
    }
    return snapshot_draft(scene, path, edit->catalog);
}

// Frees `after`'s text.
static bool add_if_sound(LibraryEdit *edit, FileState before, FileState after) {
    Problems problems = {0};
    scene_destroy(scene_parse_among(edit->addresses, after.path, after.text, edit->catalog->nodes,
                                    &problems));
    bool is_sound = problems.count == 0 || problems_to_cause(&problems, after.path, edit->reason);
    if (is_sound) {
        file_step_add(&edit->step, FILE_SCENE, before, after);
    }
    free(after.text.bytes);
    return is_sound;
}

bool scene_files_save(LibraryEdit *edit) {
    char *path = library_edit_new_path(edit, NULL, edit->catalog->own_folder);
    char *name = path ? path_stem(path) : NULL;
    Item *draft = path ? draft_deck(edit, path) : NULL;
    bool ok = draft &&
              add_if_sound(edit, (FileState){0},
                           (FileState){path, library_edit_write_titled(edit, draft)}) &&
              library_edit_summarise(edit, "saved as %s", name);
    free(name);
    free(path);
    return ok;
}

bool scene_files_overwrite(LibraryEdit *edit) {
    const CatalogEntry *entry = find_own(edit, false);
    Item *draft = entry ? draft_deck(edit, entry->path) : NULL;
    if (!draft) {
        return false;
    }
    Scene *old = catalog_entry_parse(entry, edit->catalog->nodes);
    const char *title = old && old->title[0] ? old->title : entry->name;
    if (item_get(draft, "title") && strcmp(argument(draft, "title"), title) != 0) {
        item_set_text(item_at(draft, "title"), title);
    }
    scene_destroy(old);
    FileText text = document_write(draft);
    document_free(draft);
    return add_if_sound(edit, (FileState){entry->path, entry->text},
                        (FileState){entry->path, text}) &&
           library_edit_summarise(edit, "saved over %s", entry->name);
}

bool scene_files_rename(LibraryEdit *edit) {
    const CatalogEntry *entry = find_own(edit, false);
    char *path = entry ? library_edit_new_path(edit, entry->path, NULL) : NULL;
    char *name = path ? path_stem(path) : NULL;
    Item *root = path ? library_edit_open(edit, entry->path, entry->text) : NULL;
    bool ok = root &&
              add_if_sound(edit, (FileState){entry->path, entry->text},
                           (FileState){path, library_edit_write_titled(edit, root)}) &&
              library_edit_summarise(edit, "renamed %s to %s", entry->name, name);
    if (ok) {
        set_files_follow_rename(edit, (int)(entry - edit->catalog->entries), name);
    }
    free(name);
    free(path);
    return ok;
}

bool scene_files_delete(LibraryEdit *edit) {
    const CatalogEntry *entry = find_own(edit, true);
    if (entry) {
        file_step_add(&edit->step, path_is_media(entry->path) ? FILE_ASIDE : FILE_SCENE,
                      (FileState){entry->path, entry->text}, (FileState){0});
    }
    return entry && library_edit_summarise(edit, "deleted %s", entry->name);
}
