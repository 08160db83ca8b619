#include "show/catalog.h"

#include <string.h>

#include "base/file_type.h"
#include "base/memory.h"
#include "base/suggestion.h"
#include "scene/scene_file.h"

static void free_entry(CatalogEntry *entry) {
    free(entry->name);
    free(entry->path);
    free(entry->text.bytes);
}

// A picture or clip keeps its ending, so that logo.png, logo.svg and logo.yaml are three scenes.
static char *name_for(const char *path) {
    return path_is_media(path) ? text_copy(path_name(path)) : path_stem(path);
}

void catalog_replace(Catalog *catalog, int entry, const char *path, FileText text) {
    CatalogEntry fresh = {
        .name = name_for(path),
        .path = text_copy(path),
        .text = file_text_copy(text),
        .revision = ++catalog->revision,
    };
    free_entry(&catalog->entries[entry]);
    catalog->entries[entry] = fresh;
}

int catalog_store(Catalog *catalog, const char *path, FileText text) {
    int entry = catalog_find_path(catalog, path);
    if (entry < 0) {
        entry = catalog->entry_count;
        *ARRAY_APPEND(catalog->entries, catalog->entry_count) = (CatalogEntry){0};
    }
    catalog_replace(catalog, entry, path, text);
    return entry;
}

Scene *catalog_read(const Catalog *catalog, int entry, Problems *problems) {
    const CatalogEntry *source = &catalog->entries[entry];
    Scene *scene = scene_parse(source->path, source->text, catalog->nodes, problems);
    if (scene) {
        scene->entry = entry;
    }
    return scene;
}

Scene *scene_glance(const CatalogEntry *entry, NodeSpecs nodes) {
    Problems ignored = {0};
    Scene *scene = scene_parse(entry->path, entry->text, nodes, &ignored);
    problems_free(&ignored);
    return scene;
}

bool catalog_add_to_set(Catalog *catalog, int entry) {
    if (catalog->set_count == MOST_SET_SCENES) {
        return false;
    }
    *ARRAY_APPEND(catalog->set, catalog->set_count) = entry;
    catalog->revision++;
    return true;
}

void catalog_join(Catalog *catalog, int entry) {
    if (catalog_find_place(catalog, entry) < 0 && catalog_add_to_set(catalog, entry)) {
        catalog->joined_count++;
    }
}

int catalog_store_saved(Catalog *catalog, const char *path, FileText text) {
    bool is_new = catalog_find_path(catalog, path) < 0;
    char *name = path_stem(path);
    int entry = is_new && !path_is_media(path) ? catalog_find_name(catalog, name) : -1;
    free(name);
    if (entry >= 0 &&
        catalog_find_place(catalog, entry) < catalog->set_count - catalog->joined_count) {
        catalog_replace(catalog, entry, path, text);
    } else {
        entry = catalog_store(catalog, path, text);
    }
    if (is_new && catalog->set_is_open) {
        catalog_join(catalog, entry);
    }
    return entry;
}

int catalog_find_name(const Catalog *catalog, const char *name) {
    for (int i = 0; i < catalog->set_count; i++) {
        if (text_same(catalog->entries[catalog->set[i]].name, name)) {
            return catalog->set[i];
        }
    }
    for (int i = 0; i < catalog->entry_count; i++) {
        if (text_same(catalog->entries[i].name, name)) {
            return i;
        }
    }
    return -1;
}

int catalog_find_stem(const Catalog *catalog, const char *stem) {
    for (int i = 0; stem[0] && i < catalog->set_count; i++) {
        const char *name = catalog->entries[catalog->set[i]].name;
        if (text_starts_with(name, stem) && strrchr(name, '.') == name + strlen(stem) &&
            path_is_media(name)) {
            return catalog->set[i];
        }
    }
    return -1;
}

int catalog_find_path(const Catalog *catalog, const char *path) {
    for (int i = 0; i < catalog->entry_count; i++) {
        if (strcmp(catalog->entries[i].path, path) == 0) {
            return i;
        }
    }
    return -1;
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
        suggestion_offer(&suggestion, catalog->entries[i].name);
    }
    return refuse(reason, "no scene is named '%s'%s", name, suggestion_hint(&suggestion));
}

void catalog_free(Catalog *catalog) {
    for (int i = 0; i < catalog->entry_count; i++) {
        free_entry(&catalog->entries[i]);
    }
    free(catalog->entries);
    free(catalog->set);
    free(catalog->own_folder);
    *catalog = (Catalog){0};
}

// A folder of frames that happens to share a scene's name must not hide the scene.
bool catalog_knows_operand(const Catalog *catalog, const char *operand) {
    return catalog_find_name(catalog, operand) >= 0 && !path_is_yaml(operand) &&
           !path_is_media(operand);
}
