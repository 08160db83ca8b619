// A copy of the set, for other threads to describe and picture. It never changes, and is shared.
#pragma once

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
    json_t *description; // the server thread's own, made when it is first asked for
} SetCopy;

SetCopy *set_copy_create(const Catalog *catalog);
SetCopy *set_copy_hold(SetCopy *set);
void set_copy_release(SetCopy *set);

// Each scene's name, title, generators and thumbnail. This parses them all, once.
json_t *set_copy_describe(SetCopy *set);

// It changes with the scene's text.
void set_copy_thumbnail_key(const CatalogEntry *scene, char key[THUMBNAIL_KEY_SIZE]);
