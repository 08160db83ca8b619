#include "show/catalog.h"

#include <string.h>

#include "base/file_type.h"
#include "base/memory.h"
#include "base/open_problems.h"
#include "scene/energy.h"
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
        .was_renamed = catalog->entries[entry].was_renamed,
    };
    fresh.energy = energy_of_text(fresh.text);
    bool was_barred = catalog->entries[entry].crashes >= CRASHES_TO_BAR;
    free_entry(&catalog->entries[entry]);
    catalog->entries[entry] = fresh;
    if (was_barred) {
        catalog_post_barred(catalog);
    }
}

int catalog_store(Catalog *catalog, const char *path, FileText text) {
    int entry = catalog_find_any_path(catalog, path);
    // A deck may have the only copy of one that is gone, so another text does not take its entry.
    if (entry < 0 ||
        (catalog->entries[entry].is_gone && !file_text_equal(catalog->entries[entry].text, text))) {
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
    if (!entry->path || entry->is_gone || strcmp(entry->path, path) != 0 ||
        !file_text_equal(entry->text, text)) {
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

Scene *catalog_entry_parse(const CatalogEntry *entry, NodeSpecs nodes) {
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

void catalog_give_place(Catalog *catalog, int entry, int place) {
    place = place < catalog->set_count ? place : catalog->set_count;
    while (place > 0 && place < catalog->set_count && catalog->listed_by[place] &&
           catalog->listed_by[place] == catalog->listed_by[place - 1]) {
        place++;
    }
    bool has_joined = place > catalog->set_count - catalog->joined_count;
    catalog->joined_count += insert_place(catalog, place, entry, 0) && has_joined;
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
        int gone = catalog_find_any_path(catalog, path);
        int lost_place = gone >= 0 ? catalog->entries[gone].lost_place : 0;
        entry = catalog_store(catalog, path, text);
        if (lost_place > 0 && !catalog->has_sections) {
            catalog_give_place(catalog, entry, lost_place - 1);
        }
    }
    if (is_new && catalog->set_is_open) {
        catalog_join(catalog, entry);
    }
    return entry;
}

void catalog_store_aside(Catalog *catalog, const char *path, FileText text) {
    char *name = name_for(path);
    if (path_is_resource(path)) {
        text_list_remove(&catalog->resources, path);
        text_list_add(&catalog->resources, text_copy(path));
        catalog->revision++;
    } else if (path_is_media(path) || catalog_find_original(catalog, name) < 0) {
        int entry = catalog_store(catalog, path, text);
        catalog->entries[entry].is_aside = true;
    }
    free(name);
}

void catalog_remove(Catalog *catalog, const char *path) {
    int entry = catalog_find_path(catalog, path);
    for (int place = 0; entry >= 0 && (place = catalog_find_place(catalog, entry)) >= 0;) {
        if (!catalog->listed_by[place]) {
            catalog->entries[entry].lost_place = place + 1;
        }
        catalog_remove_place(catalog, place);
    }
    for (CatalogEntry *each = catalog->entries; each < catalog->entries + catalog->entry_count;
         each++) {
        each->is_gone |= strcmp(each->path, path) == 0; // with its variants
    }
    text_list_remove(&catalog->resources, path);
    catalog->revision++;
    catalog_post_barred(catalog);
}

void catalog_post_barred(const Catalog *catalog) {
    TextBuilder lines = {0};
    for (const CatalogEntry *each = catalog->entries;
         each < catalog->entries + catalog->entry_count; each++) {
        if (each->crashes >= CRASHES_TO_BAR && !each->is_gone) {
            text_append(&lines, "%s %s, and is skipped until a reset\n", each->name,
                        catalog_why_barred(each));
        }
    }
    open_problem_put("barred", "/master/reset", lines.chars);
    free(lines.chars);
}

const char *catalog_why_barred(const CatalogEntry *entry) {
    return entry->crashes == BARRED_AS_SLOW ? "has a shader that took seconds a frame"
                                            : "was playing at two crashes";
}

void catalog_pardon_users_of(Catalog *catalog, const NodeSpec *shader) {
    for (CatalogEntry *each = catalog->entries; each < catalog->entries + catalog->entry_count;
         each++) {
        Scene *scene =
            each->crashes >= CRASHES_TO_BAR ? catalog_entry_parse(each, catalog->nodes) : NULL;
        each->crashes = scene && scene_has_users_shader(scene, shader) ? 0 : each->crashes;
        scene_destroy(scene);
    }
    catalog_post_barred(catalog);
}

int catalog_take_name(Catalog *catalog, const char *name, Reason *reason) {
    bool is_path = path_has_folder(name);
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
    free(catalog->shipped_folder);
    free(catalog->media_folder);
    text_list_free(&catalog->resources);
    *catalog = (Catalog){0};
}
