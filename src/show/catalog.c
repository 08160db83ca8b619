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
    free(entry->variant_in);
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

static bool is_variant(const CatalogEntry *entry, const char *listed_in, const char *name) {
    return entry->variant_in && strcmp(entry->variant_in, listed_in) == 0 &&
           strcmp(entry->name, name) == 0;
}

int catalog_store_variant(Catalog *catalog, const char *listed_in, const char *name,
                          const char *path, FileText text) {
    int index = 0;
    while (index < catalog->entry_count && !is_variant(&catalog->entries[index], listed_in, name)) {
        index++;
    }
    if (index == catalog->entry_count) {
        *ARRAY_APPEND(catalog->entries, catalog->entry_count) = (CatalogEntry){0};
    }
    CatalogEntry *entry = &catalog->entries[index];
    if (!entry->path || strcmp(entry->path, path) != 0 || !file_text_equal(entry->text, text)) {
        catalog_replace(catalog, index, path, text);
        free(entry->name);
        entry->name = text_copy(name);
        entry->variant_in = text_copy(listed_in);
    }
    return index;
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

static void move_places(Catalog *catalog, int to, int from) {
    size_t bytes = (size_t)(catalog->set_count - from) * sizeof(int);
    memmove(catalog->set + to, catalog->set + from, bytes);
    memmove(catalog->listed_by + to, catalog->listed_by + from, bytes);
    catalog->set_count += to - from;
    catalog->revision++;
}

static bool insert_place(Catalog *catalog, int place, int entry, int list) {
    if (catalog->set_count == MOST_SET_SCENES) {
        return false;
    }
    if (!catalog->set) {
        catalog->set = memory_zeroed(MOST_SET_SCENES, sizeof(int));
        catalog->listed_by = memory_zeroed(MOST_SET_SCENES, sizeof(int));
    }
    move_places(catalog, place + 1, place);
    catalog->set[place] = entry;
    catalog->listed_by[place] = list;
    return true;
}

bool catalog_add_to_set(Catalog *catalog, int entry) {
    return insert_place(catalog, catalog->set_count, entry, 0);
}

void catalog_remove_place(Catalog *catalog, int place) {
    catalog->joined_count -= place >= catalog->set_count - catalog->joined_count;
    move_places(catalog, place, place + 1);
}

void catalog_put_list(Catalog *catalog, int list, const int *entries, int count) {
    int first = 0;
    while (first < catalog->set_count - catalog->joined_count &&
           catalog->listed_by[first] != list) {
        first++;
    }
    while (first < catalog->set_count && catalog->listed_by[first] == list) {
        catalog_remove_place(catalog, first);
    }
    for (int i = 0; i < count; i++) {
        insert_place(catalog, first + i, entries[i], list);
    }
}

void catalog_join(Catalog *catalog, int entry) {
    if (!catalog->has_sections && catalog_find_place(catalog, entry) < 0 &&
        catalog_add_to_set(catalog, entry)) {
        catalog->joined_count++;
    }
}

int catalog_store_saved(Catalog *catalog, const char *path, FileText text) {
    bool is_new = catalog_find_path(catalog, path) < 0;
    char *name = path_stem(path);
    int entry = is_new && !path_is_media(path) ? catalog_find_original(catalog, name) : -1;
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

int catalog_find_original(const Catalog *catalog, const char *name) {
    for (int i = 0; i < catalog->set_count; i++) {
        if (!catalog->listed_by[i] && text_same(catalog->entries[catalog->set[i]].name, name)) {
            return catalog->set[i];
        }
    }
    for (int i = 0; i < catalog->entry_count; i++) {
        if (!catalog->entries[i].variant_in && text_same(catalog->entries[i].name, name)) {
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
        if (!catalog->entries[i].variant_in && strcmp(catalog->entries[i].path, path) == 0) {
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

int catalog_take_name(Catalog *catalog, const char *name, Reason *reason) {
    bool is_path = strchr(name, '/') != NULL;
    int entry = catalog_find_original(catalog, name);
    const NodeSpec *shader = entry >= 0 || is_path ? NULL : node_spec_find(catalog->nodes, name);
    if (shader && shader->path) {
        return catalog_store(catalog, shader->path, (FileText){"", 0});
    }
    if (entry < 0 && (is_path || path_is_yaml(name) || catalog->nodes.is_shader_path(name) ||
                      file_type_of_name(name) != FILE_TYPE_TEXT)) {
        refuse(reason, "there is no file %s", name);
    } else if (entry < 0) {
        catalog_refuse_name(catalog, name, reason);
    }
    return entry;
}

void catalog_check(Catalog *catalog, int entry, const Addresses *addresses, Problems *problems) {
    CatalogEntry *source = &catalog->entries[entry];
    if (!source->is_checked) {
        Scene *scene =
            scene_parse_among(addresses, source->path, source->text, catalog->nodes, problems);
        source->is_checked = scene != NULL;
        scene_destroy(scene);
    }
}

void catalog_free(Catalog *catalog) {
    for (int i = 0; i < catalog->entry_count; i++) {
        free_entry(&catalog->entries[i]);
    }
    free(catalog->entries);
    free(catalog->set);
    free(catalog->listed_by);
    free(catalog->start_folder);
    free(catalog->own_folder);
    *catalog = (Catalog){0};
}

// A folder of frames that happens to share a scene's name must not hide the scene.
bool catalog_knows_operand(const Catalog *catalog, const char *operand) {
    return catalog_find_name(catalog, operand) >= 0 && !path_is_yaml(operand) &&
           !path_is_media(operand);
}
