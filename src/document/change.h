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
// Makes it a list of that length, to be filled in. A list keeps its form and its first entries.
void item_set_length(Item *item, int count);

// Of an entry that is a text.
void item_set_key(Item *item, const char *key);

// A copy of the other's, with the comments that the other has, in a layout that suits this place.
void item_set_value(Item *item, const Item *other);

// As the next, but its comments stay, above the parent.
void item_drop(Item *parent, int index);
void item_remove(Item *parent, int index);
void item_swap(Item *parent, int first, int second);
void item_move(Item *parent, int from, int to);
