// A copy of the set and the library, for other threads to describe and picture. It never changes,
// and is shared.
#pragma once

#include <jansson.h>
#include <stdatomic.h>

#include "show/sets.h"

enum { THUMBNAIL_KEY_SIZE = 17 };

typedef struct {
    atomic_int holders;
    uint32_t revision; // the catalog's
    NodeSpecs nodes;
    CatalogEntry *scenes; // the set, and then the library
    int count;
    int set_count; // of those, the set's
    KnownSet *set_files;
    int set_file_count;
    json_t *description; // the server thread's own; it parses the rest when first asked
    bool is_described;
} SetCopy;

SetCopy *set_copy_create(const Sets *sets);
SetCopy *set_copy_hold(SetCopy *set);
void set_copy_release(SetCopy *set);

// An object with `set`, `library`, `sets`, `fonts` and `luts`, as panel/show.js has them.
json_t *set_copy_describe(SetCopy *set);

// It changes with the scene's text.
void set_copy_thumbnail_key(const CatalogEntry *scene, char key[THUMBNAIL_KEY_SIZE]);
