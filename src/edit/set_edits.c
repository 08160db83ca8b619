#include "edit/set_edits.h"

#include "document/arguments.h"
#include "document/write.h"
#include "edit/set_files.h"
#include "show/set_names.h"

static const char FIRST_SECTION[] = "Start";

static bool can_be_read(const LibraryEdit *edit, const KnownSet *known) {
    if (set_files_check(edit, known->path, known->text)) {
        return true;
    }
    Reason cause = *edit->reason;
    return refuse(edit->reason, "mend %s in a text editor first: %s", path_name(known->path),
                  cause.text);
}

bool set_edit_make(LibraryEdit *edit, SetEdit change) {
    const KnownSet *known = set_files_find_own(edit);
    Item *root = known && can_be_read(edit, known)
                     ? library_edit_open(edit, known->path, known->text)
                     : NULL;
    FileText text = root && change(edit, root) ? document_write(root) : (FileText){0};
    bool ok = text.bytes && set_files_check(edit, known->path, text);
    if (ok && !file_text_equal(text, known->text)) {
        file_step_add(&edit->step, FILE_SET, (FileState){known->path, known->text},
                      (FileState){known->path, text});
    }
    free(text.bytes);
    document_free(root);
    return ok;
}

static const char *given(const LibraryEdit *edit, const char *key) {
    return argument(edit->arguments, key);
}

// From 0. The argument counts from 1, and without it or past the end it is the last.
static int given_place(const LibraryEdit *edit, const char *key, int count) {
    int place = 0;
    return text_to_int(given(edit, key), 1, count, &place) ? place - 1 : count - 1;
}

// Without a name, the file itself. NULL, with a reason, if there is none.
static Item *find_section(const LibraryEdit *edit, Item *root, const char *name) {
    const Item *sections = item_get(root, "sections");
    for (int i = 0; sections && i < sections->count; i++) {
        if (text_same(argument(&sections->children[i], "name"), name)) {
            return &sections->children[i];
        }
    }
    if (name[0]) {
        refuse(edit->reason, "the set has no section '%s'", name);
    }
    return name[0] ? NULL : root;
}

// Its index, or -1 with a reason.
static int find_given_section(const LibraryEdit *edit, Item *root) {
    const Item *section = find_section(edit, root, given(edit, "section"));
    if (section == root) {
        refuse(edit->reason, "needs a section");
    }
    return section && section != root ? (int)(section - item_at(root, "sections")->children) : -1;
}

static Item *find_scenes(const LibraryEdit *edit, Item *root, const char *key) {
    Item *section = find_section(edit, root, given(edit, key));
    if (section && !item_get(section, "scenes")) {
        refuse(edit->reason, "the set has sections, so '%s' must name one", key);
    }
    return section ? (Item *)item_get(section, "scenes") : NULL;
}

// Of several with that name or title, the one nearest to `place`. -1, with a reason, if none.
static int find_given_scene(const LibraryEdit *edit, const Item *list) {
    const char *name = given(edit, "scene");
    int near = given_place(edit, "place", list->count);
    int found = -1;
    for (int i = 0; i < list->count; i++) {
        const Item *item = &list->children[i];
        const char *own = item->kind != ITEM_MAP
                              ? item->text
                              : argument(item, item_get(item, "title") ? "title" : "scene");
        found =
            text_same(own, name) && (found < 0 || abs(i - near) < abs(found - near)) ? i : found;
    }
    if (found < 0) {
        refuse(edit->reason, "%s is no longer there", name);
    }
    return found;
}

static const char *named_or_set(const LibraryEdit *edit, const char *key) {
    return given(edit, given(edit, key)[0] ? key : "set");
}

static Item *append_section(Item *root, const char *name) {
    Item *section = item_append(item_at(root, "sections"));
    item_set_text(item_at(section, "name"), name);
    item_set_length(item_at(section, "scenes"), 0);
    return section;
}

// A plain list of scenes becomes the first section.
bool set_add_section(LibraryEdit *edit, Item *root) {
    if (!item_get(root, "sections")) {
        Item *scenes = item_at(append_section(root, FIRST_SECTION), "scenes");
        const Item *plain = item_get(root, "scenes");
        int index = (int)(plain - root->children);
        scenes->is_flow = plain->is_flow;
        item_set_value(scenes, plain);
        item_remove(root, index);
    }
    append_section(root, given(edit, "name"));
    return library_edit_summarise(edit, "added the section %s", given(edit, "name"));
}

bool set_rename_section(LibraryEdit *edit, Item *root) {
    int index = find_given_section(edit, root);
    if (index >= 0) {
        item_set_text(item_at(&item_at(root, "sections")->children[index], "name"),
                      given(edit, "name"));
    }
    return index >= 0 && library_edit_summarise(edit, "renamed the section %s to %s",
                                                given(edit, "section"), given(edit, "name"));
}

bool set_move_section(LibraryEdit *edit, Item *root) {
    int index = find_given_section(edit, root);
    if (index >= 0) {
        Item *sections = item_at(root, "sections");
        item_move(sections, index, given_place(edit, "at", sections->count));
    }
    return index >= 0 &&
           library_edit_summarise(edit, "moved the section %s", given(edit, "section"));
}

bool set_remove_section(LibraryEdit *edit, Item *root) {
    int index = find_given_section(edit, root);
    if (index < 0 || item_get(root, "sections")->count == 1) {
        return index >= 0 && refuse(edit->reason, "a set needs one section at least");
    }
    item_drop(item_at(root, "sections"), index);
    return library_edit_summarise(edit, "removed the section %s", given(edit, "section"));
}

// Only what the library has, so that no address can have any other file read.
static bool is_in_library(const LibraryEdit *edit, const char *name) {
    const Catalog *catalog = edit->catalog;
    return catalog_find_original(catalog, name) >= 0 ||
           catalog_refuse_name(catalog, name, edit->reason);
}

// By its name if every later myxo will know that, and else by its path.
static void put_name(const LibraryEdit *edit, Item *item, const char *name) {
    const Catalog *catalog = edit->catalog;
    const CatalogEntry *entry = &catalog->entries[catalog_find_original(catalog, name)];
    char *path = path_from(catalog->start_folder, entry->path);
    Item named = {.text = entry->name, .position.path = set_files_find_own(edit)->path};
    int beside = set_name_find_beside(catalog, &named); // which would come first
    bool is_clear = catalog_is_known_by_name(catalog, entry->path) &&
                    (beside < 0 || &catalog->entries[beside] == entry);
    item_set_text(item, is_clear ? entry->name : path);
    free(path);
}

bool set_add_scene(LibraryEdit *edit, Item *root) {
    Item *list = find_scenes(edit, root, "section");
    if (!list || !is_in_library(edit, given(edit, "scene"))) {
        return false;
    }
    put_name(edit, item_append(list), given(edit, "scene"));
    item_move(list, list->count - 1, given_place(edit, "at", list->count));
    return library_edit_summarise(edit, "added %s to %s", given(edit, "scene"),
                                  named_or_set(edit, "section"));
}

bool set_move_scene(LibraryEdit *edit, Item *root) {
    Item *from = find_scenes(edit, root, "section");
    Item *to = from && given(edit, "to")[0] ? find_scenes(edit, root, "to") : from;
    int index = to ? find_given_scene(edit, from) : -1;
    if (index < 0) {
        return false;
    }
    if (to != from) {
        item_set_value(item_append(to), &from->children[index]);
        item_remove(from, index);
        index = to->count - 1;
    }
    item_move(to, index, given_place(edit, "at", to->count));
    return library_edit_summarise(edit, "moved %s%s%s", given(edit, "scene"),
                                  to != from ? " to " : "", to != from ? given(edit, "to") : "");
}

bool set_remove_scene(LibraryEdit *edit, Item *root) {
    Item *list = find_scenes(edit, root, "section");
    int index = list ? find_given_scene(edit, list) : -1;
    if (index >= 0) {
        item_drop(list, index);
    }
    return index >= 0 && library_edit_summarise(edit, "removed %s from %s", given(edit, "scene"),
                                                named_or_set(edit, "section"));
}

// A new key goes above the scenes, unless they come first and so have the file's opening comment.
static Item *entry_above_scenes(Item *map, const char *key) {
    if (!item_get(map, key)) {
        const Item *scenes = item_get(map, item_get(map, "sections") ? "sections" : "scenes");
        int index = scenes ? (int)(scenes - map->children) : 0;
        item_at(map, key)->is_flow = true;
        item_move(map, map->count - 1, index > 0 ? index : map->count - 1);
    }
    return item_at(map, key);
}

static void drop_if_empty(Item *map, const Item *item) {
    if (item->count == 0 && !item->text[0]) {
        item_drop(map, (int)(item - map->children));
    }
}

bool set_change_value(LibraryEdit *edit, Item *root) {
    static const char *const KEYS[] = {"name", "palette", "amount", "logo", "overlay", "hold"};
    enum { FIRST_THAT_NAMES = 3, FIRST_OF_FILE };
    const char *value = given(edit, "value");
    int key = 0;
    while (key < ARRAY_LENGTH(KEYS) && !text_same(KEYS[key], given(edit, "key"))) {
        key++;
    }
    if (key == ARRAY_LENGTH(KEYS)) {
        return refuse(edit->reason, "the key must be name, logo, palette, amount, overlay or hold");
    }
    bool names = key >= FIRST_THAT_NAMES && value[0] && !text_same(value, "none");
    Item *section = find_section(edit, root, given(edit, "section"));
    if (!section || (names && !is_in_library(edit, value))) {
        return false;
    }
    Item *map = key >= FIRST_OF_FILE ? section : entry_above_scenes(section, "brand");
    Item *item = entry_above_scenes(map, KEYS[key]);
    if (names) {
        put_name(edit, item, value);
    } else {
        item_set_text(item, value);
    }
    drop_if_empty(map, item);
    if (map != section) {
        drop_if_empty(section, map);
    }
    return library_edit_summarise(edit, "changed the %s of %s", KEYS[key],
                                  named_or_set(edit, "section"));
}
