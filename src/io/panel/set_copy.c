#include "io/panel/set_copy.h"

#include <ctype.h>

#include "base/hash.h"
#include "base/json.h"
#include "document/document.h"
#include "scene/scene_file.h"

static void copy_scene(SetCopy *set, const Catalog *catalog, int index, const char *list) {
    const CatalogEntry *entry = &catalog->entries[index];
    *ARRAY_APPEND(set->scenes, set->count) = (CatalogEntry){
        text_copy(entry->name), text_copy(entry->path), .text = file_text_copy(entry->text)};
    json_array_append_new(json_object_get(set->description, list),
                          json_pack("{s:o, s:o, s:f, s:b, s:s}", "name", json_of_text(entry->name),
                                    "path", json_of_text(entry->path), "energy", entry->energy,
                                    "own",
                                    !entry->variant_in && catalog_is_users(catalog, entry->path),
                                    "type", file_type_name(file_type_of_name(entry->path))));
}

static void copy_set(SetCopy *set, const Sets *sets, const KnownSet *known) {
    *ARRAY_APPEND(set->set_files, set->set_file_count) =
        (KnownSet){.path = text_copy(known->path), .text = file_text_copy(known->text)};
    json_array_append_new(json_object_get(set->description, "sets"),
                          json_pack("{s:o, s:o, s:b}", "name", json_of_text(known->name), "path",
                                    json_of_text(known->path), "own",
                                    catalog_is_users(sets->mixer->catalog, known->path)));
}

SetCopy *set_copy_create(const Sets *sets) {
    const Catalog *catalog = sets->mixer->catalog;
    SetCopy *set = memory_zeroed(1, sizeof *set);
    set->revision = catalog->revision;
    set->nodes = catalog->nodes;
    set->set_count = catalog->set_count;
    set->description =
        json_pack("{s:[], s:[], s:[], s:[], s:[]}", "set", "library", "sets", "fonts", "luts");
    for (int i = 0; i < catalog->resources.count; i++) {
        const char *path = catalog->resources.items[i];
        const char *list = file_type_of_name(path) == FILE_TYPE_FONT ? "fonts" : "luts";
        json_array_append_new(json_object_get(set->description, list), json_of_text(path));
    }
    for (int i = 0; i < catalog->set_count; i++) {
        copy_scene(set, catalog, catalog->set[i], "set");
    }
    for (int i = 0; i < catalog->entry_count; i++) {
        if (!catalog->entries[i].variant_in && !catalog->entries[i].is_gone) {
            copy_scene(set, catalog, i, "library");
        }
    }
    for (const KnownSet *known = sets->known; known < sets->known + sets->known_count; known++) {
        if (sets_find(sets, known->name) == known) {
            copy_set(set, sets, known);
        }
    }
    return set_copy_hold(set);
}

SetCopy *set_copy_hold(SetCopy *set) {
    set->holders++;
    return set;
}

void set_copy_release(SetCopy *set) {
    if (--set->holders > 0) {
        return;
    }
    for (int i = 0; i < set->count; i++) {
        free(set->scenes[i].name);
        free(set->scenes[i].path);
        free(set->scenes[i].text.bytes);
    }
    for (int i = 0; i < set->set_file_count; i++) {
        free(set->set_files[i].path);
        free(set->set_files[i].text.bytes);
    }
    free(set->set_files);
    json_decref(set->description);
    free(set->scenes);
    free(set);
}

void set_copy_thumbnail_key(const CatalogEntry *scene, char key[THUMBNAIL_KEY_SIZE]) {
    text_put(key, THUMBNAIL_KEY_SIZE, "%08x%08x", hash_text(scene->path),
             hash_text(scene->text.bytes));
}

static json_t *describe_scene(const CatalogEntry *entry, NodeSpecs nodes) {
    Scene *scene = catalog_entry_parse(entry, nodes);
    json_t *generators = json_array();
    for (int i = 0; scene && i < scene->layer_count; i++) {
        const Chain *chain = &scene->layers[i].chain;
        if (chain->count > 0 && chain->nodes[0].spec->kind == NODE_GENERATOR) {
            json_array_append_new(generators, json_of_text(chain->nodes[0].spec->name));
        }
    }
    char key[THUMBNAIL_KEY_SIZE];
    set_copy_thumbnail_key(entry, key);
    json_t *description =
        json_pack("{s:o, s:o, s:o, s:s, s:b}", "title", json_of_text(scene ? scene->title : ""),
                  "tags", scene ? json_of_texts(&scene->tags) : json_array(), "generators",
                  generators, "thumbnail", key, "broken", !scene);
    scene_destroy(scene);
    return description;
}

// Every scalar stays a text, and keys are in lower case, as the file may have them in any.
static json_t *json_of_item(const Item *item) {
    json_t *json = item->kind == ITEM_MAP    ? json_object()
                   : item->kind == ITEM_LIST ? json_array()
                   : item->kind == ITEM_TEXT ? json_of_text(item->text)
                                             : json_null();
    for (Item *child = item->children; child < item->children + item->count; child++) {
        for (char *letter = child->key; letter && *letter; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
        (void)(child->key ? json_object_set_new(json, child->key, json_of_item(child))
                          : json_array_append_new(json, json_of_item(child)));
    }
    return json;
}

static json_t *describe_set(const KnownSet *known) {
    Item *root = document_parse(known->path, known->text, NULL);
    json_t *description = json_pack("{s:o?}", "file", root ? json_of_item(root) : NULL);
    document_free(root);
    return description;
}

static void add_to(SetCopy *set, const char *list, int index, json_t *more) {
    json_object_update_new(json_array_get(json_object_get(set->description, list), (size_t)index),
                           more);
}

json_t *set_copy_describe(SetCopy *set) {
    json_t *parsed = json_object(); // by thumbnail, as most scenes are in both lists
    for (int i = 0; !set->is_described && i < set->count; i++) {
        char key[THUMBNAIL_KEY_SIZE];
        set_copy_thumbnail_key(&set->scenes[i], key);
        if (!json_object_get(parsed, key)) {
            json_object_set_new(parsed, key, describe_scene(&set->scenes[i], set->nodes));
        }
        bool is_in_set = i < set->set_count;
        add_to(set, is_in_set ? "set" : "library", is_in_set ? i : i - set->set_count,
               json_incref(json_object_get(parsed, key)));
    }
    for (int i = 0; !set->is_described && i < set->set_file_count; i++) {
        add_to(set, "sets", i, describe_set(&set->set_files[i]));
    }
    set->is_described = true;
    json_decref(parsed);
    return json_deep_copy(set->description);
}
