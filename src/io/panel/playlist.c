#include "io/panel/playlist.h"

#include "base/hash.h"
#include "base/json.h"
#include "scene/scene_file.h"

Playlist *playlist_create(const Catalog *catalog) {
    Playlist *playlist = memory_zeroed(1, sizeof *playlist);
    playlist->revision = catalog->revision;
    playlist->nodes = catalog->nodes;
    playlist->lock = memory_checked(SDL_CreateMutex());
    playlist->scenes = memory_zeroed((size_t)catalog->set_count, sizeof *playlist->scenes);
    for (; playlist->count < catalog->set_count; playlist->count++) {
        const CatalogEntry *entry = &catalog->entries[catalog->set[playlist->count]];
        playlist->scenes[playlist->count] = (CatalogEntry){
            text_copy(entry->name), text_copy(entry->path), .text = file_text_copy(entry->text)};
    }
    return playlist_hold(playlist);
}

Playlist *playlist_hold(Playlist *playlist) {
    playlist->holders++;
    return playlist;
}

void playlist_release(Playlist *playlist) {
    if (--playlist->holders > 0) {
        return;
    }
    for (int i = 0; i < playlist->count; i++) {
        free(playlist->scenes[i].name);
        free(playlist->scenes[i].path);
        free(playlist->scenes[i].text.bytes);
    }
    json_decref(playlist->description);
    SDL_DestroyMutex(playlist->lock);
    free(playlist->scenes);
    free(playlist);
}

void playlist_thumbnail_key(const CatalogEntry *scene, char key[THUMBNAIL_KEY_SIZE]) {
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
    playlist_thumbnail_key(entry, key);
    json_t *description = json_pack("{s:o, s:o, s:o, s:s, s:b}", "name", json_of_text(entry->name),
                                    "title", json_of_text(scene ? scene->title : ""), "generators",
                                    generators, "thumbnail", key, "broken", !scene);
    scene_destroy(scene);
    return description;
}

json_t *playlist_describe(Playlist *playlist) {
    SDL_LockMutex(playlist->lock);
    if (!playlist->description) {
        playlist->description = json_array();
        for (int i = 0; i < playlist->count; i++) {
            json_array_append_new(playlist->description,
                                  describe_scene(&playlist->scenes[i], playlist->nodes));
        }
    }
    json_t *copy = json_deep_copy(playlist->description);
    SDL_UnlockMutex(playlist->lock);
    return copy;
}
