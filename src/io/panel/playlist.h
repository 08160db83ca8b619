// A copy of the set, for other threads to describe and picture. It never changes, and is shared.
#pragma once

#include <SDL_mutex.h>
#include <jansson.h>
#include <stdatomic.h>

#include "show/catalog.h"

enum { THUMBNAIL_KEY_SIZE = 17 };

typedef struct {
    atomic_int holders;
    uint32_t revision; // the catalog's
    NodeSpecs nodes;
    CatalogEntry *scenes;
    int count;
    SDL_mutex *lock;
    json_t *description; // made by the first to ask
} Playlist;

Playlist *playlist_create(const Catalog *catalog);
Playlist *playlist_hold(Playlist *playlist);
void playlist_release(Playlist *playlist);

// Each scene's name, title, generators and thumbnail. This parses them all, once.
json_t *playlist_describe(Playlist *playlist);

// It changes with the scene's text.
void playlist_thumbnail_key(const CatalogEntry *scene, char key[THUMBNAIL_KEY_SIZE]);
