// Finds the catalog's entries.
#include <string.h>

#include "base/file_type.h"
#include "base/suggestion.h"
#include "show/catalog.h"

int catalog_find_any_path(const Catalog *catalog, const char *path) {
    int found = -1;
    for (int i = 0; i < catalog->entry_count && (found < 0 || catalog->entries[found].is_gone);
         i++) {
        found = !catalog->entries[i].variant_in && strcmp(catalog->entries[i].path, path) == 0
                    ? i
                    : found;
    }
    return found;
}

// The user's own picture or clip comes before one that a set has brought along.
static int find_outside_set(const Catalog *catalog, const char *name, bool takes_variants) {
    int found = -1;
    for (int i = 0; i < catalog->entry_count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        if (!entry->is_gone && (takes_variants || !entry->variant_in) &&
            text_same(entry->name, name) &&
            (found < 0 || path_within(catalog->media_folder, entry->path))) {
            found = i;
        }
    }
    return found;
}

int catalog_find_name(const Catalog *catalog, const char *name) {
    for (int i = 0; i < catalog->set_count; i++) {
        if (text_same(catalog->entries[catalog->set[i]].name, name)) {
            return catalog->set[i];
        }
    }
    return find_outside_set(catalog, name, true);
}

int catalog_find_original(const Catalog *catalog, const char *name) {
    for (int i = 0; i < catalog->set_count; i++) {
        if (!catalog->listed_by[i] && text_same(catalog->entries[catalog->set[i]].name, name)) {
            return catalog->set[i];
        }
    }
    return find_outside_set(catalog, name, false);
}

bool catalog_entry_has_stem(const CatalogEntry *entry, const char *stem) {
    return stem[0] && text_starts_with(entry->name, stem) &&
           strrchr(entry->name, '.') == entry->name + strlen(stem) && path_is_media(entry->name);
}

int catalog_find_stem(const Catalog *catalog, const char *stem) {
    for (int i = 0; i < catalog->set_count; i++) {
        if (catalog_entry_has_stem(&catalog->entries[catalog->set[i]], stem)) {
            return catalog->set[i];
        }
    }
    return -1;
}

int catalog_find_path(const Catalog *catalog, const char *path) {
    int entry = catalog_find_any_path(catalog, path);
    return entry >= 0 && catalog->entries[entry].is_gone ? -1 : entry;
}

const char *catalog_find_file(const Catalog *catalog, const char *name) {
    int entry = catalog_find_original(catalog, name);
    for (int i = 0; i < catalog->resources.count; i++) {
        if (text_same(path_name(catalog->resources.items[i]), name)) {
            return catalog->resources.items[i];
        }
    }
    return entry >= 0 && path_is_media(name) ? catalog->entries[entry].path : NULL;
}

int catalog_find_place(const Catalog *catalog, int entry) {
    for (int i = 0; i < catalog->set_count; i++) {
        if (catalog->set[i] == entry) {
            return i;
        }
    }
    return -1;
}

bool catalog_refuse_name(const Catalog *catalog, const char *name, Reason *reason) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < catalog->entry_count; i++) {
        if (!catalog->entries[i].is_gone) {
            suggestion_offer(&suggestion, catalog->entries[i].name);
        }
    }
    return refuse(reason, "no scene is named '%s'%s", name, suggestion_hint(&suggestion));
}

// A folder of frames that happens to share a scene's name must not hide the scene.
bool catalog_knows_operand(const Catalog *catalog, const char *operand) {
    return catalog_find_name(catalog, operand) >= 0 && !path_is_yaml(operand) &&
           !path_is_media(operand);
}

bool catalog_is_users(const Catalog *catalog, const char *path) {
    return path_is_yaml(path) ? !path_within(catalog->shipped_folder, path)
                              : path_within(catalog->media_folder, path) != NULL;
}

bool catalog_is_known_by_name(const Catalog *catalog, const char *path) {
    return path_is_media(path)
               ? path_within(catalog->media_folder, path) == path_name(path)
               : path_is_yaml(path) && (path_within(catalog->own_folder, path) == path_name(path) ||
                                        path_within(catalog->shipped_folder, path));
}
