// Changes to a tree. Adding or removing an entry may move its siblings in memory.
#pragma once

#include "document/document.h"

// The map's entry with this key. A new one is empty, and comes last.
Item *item_at(Item *map, const char *key);
// A new, empty entry at the end of a list, or at its start.
Item *item_append(Item *list);
Item *item_prepend(Item *list);

// These replace its value, and keep its key and comments. Those inside the value move above it.
void item_set_text(Item *item, const char *text);
void item_set_number(Item *item, float number);
void item_set_empty(Item *item, ItemKind kind, bool is_flow);

void item_remove(Item *parent, int index);
void item_swap(Item *parent, int first, int second);
