// Checks on a document's shape. Each adds a problem and gives false if it does not hold.
#pragma once

#include "base/suggestion.h"
#include "document/document.h"

enum { NEWEST_FORMAT = 1 };

// An empty item passes as an empty map or list.
bool expect_map(const Item *item, Problems *problems);
bool expect_list(const Item *item, Problems *problems);
bool expect_text(const Item *item, Problems *problems);
bool expect_int(const Item *item, int low, int high, int *number, Problems *problems);
bool expect_at_most(const Item *item, int limit, const char *things, Problems *problems);

// The map holds only these keys; `keys` ends in NULL.
bool expect_keys(const Item *map, const char *const *keys, Problems *problems);

// The root is a map in a format that we can read. Check this first: a newer format's keys are news.
bool expect_format(const Item *root, Problems *problems);

// The map's child with this key, or NULL after a problem that shows `example`.
const Item *expect_child(const Item *map, const char *key, const char *example, Problems *problems);

// For readers that match keys themselves; `suggestion` has been offered the valid ones.
void report_unknown_key(const Item *item, Suggestion *suggestion, Problems *problems);
