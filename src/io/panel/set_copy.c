#include "io/panel/set_copy.h"

#include "base/hash.h"
#include "base/json.h"
#include "scene/scene_file.h"

SetCopy *set_copy_create(const Catalog *catalog) {
    SetCopy *set = memory_zeroed(1, sizeof *set);
    set->revision = catalog->revision;
    set->nodes = catalog->nodes;
    set->scenes = memory_zeroed((size_t)catalog->set_count, sizeof *set->scenes);
    for (; set->count < catalog->set_count; set->count++) {
        const CatalogEntry *entry = &catalog->entries[catalog->set[set->count]];
        set->scenes[set->count] = (CatalogEntry){text_copy(entry->name), text_copy(entry->path),
                                                 .text = file_text_copy(entry->text)};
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
    json_decref(set->description);
    free(set->scenes);
    free(set);
}

void set_copy_thumbnail_key(const CatalogEntry *scene, char key[THUMBNAIL_KEY_SIZE]) {
    text_put(key, THUMBNAIL_KEY_SIZE, "%08x%08x", hash_text(scene->path),
             hash_text(scene->text.bytes));
}

static json_t *describe_scene(const CatalogEntry *entry, NodeSpecs nodes) {
    Scene *scene = scene_glance(entry, nodes);
    json_t *generators = json_array();
    for (int i = 0; scene && i < scene->layer_count; i++) {
        const Chain *chain = &scene->layers[i].chain;
        if (chain->count > 0 && chain->nodes[0].spec->kind == NODE_GENERATOR) {
            json_array_append_new(generators, json_of_text(chain->nodes[0].spec->name));
        }
    }
    char key[THUMBNAIL_KEY_SIZE];
    set_copy_thumbnail_key(entry, key);
    json_t *description = json_pack("{s:o, s:o, s:o, s:s, s:b}", "name", json_of_text(entry->name),
                                    "title", json_of_text(scene ? scene->title : ""), "generators",
                                    generators, "thumbnail", key, "broken", !scene);
    scene_destroy(scene);
    return description;
}

json_t *set_copy_describe(SetCopy *set) {
    if (!set->description) {
        set->description = json_array();
        for (int i = 0; i < set->count; i++) {
            json_array_append_new(set->description, describe_scene(&set->scenes[i], set->nodes));
        }
    }
    return json_deep_copy(set->description);
}
