// A YAML file as a tree whose items know where they stand. Scalars stay text.
#pragma once

#include "base/file.h"
#include "base/problems.h"

enum { DOCUMENT_MOST_DEPTH = 16 };

typedef enum { ITEM_EMPTY, ITEM_TEXT, ITEM_LIST, ITEM_MAP } ItemKind;

typedef struct Item {
    ItemKind kind;
    Position position;
    char *key; // NULL unless the item is in a map
    Position key_position;
    char *text;     // "" unless ITEM_TEXT
    bool is_folded; // written after a >, which joins its lines
    bool is_quoted;
    int first_text_line;
    int last_text_line;
    bool is_flow; // a map or list in brackets
    int key_end;  // the columns just past the key, and past the text on its last line
    int text_end;
    char *preface; // comment lines above it, and the comment beside it; see document/comments.h
    char *remark;
    struct Item *children;
    int count;
} Item;

// NULL, with problems, unless the text is one well-formed document with no duplicate keys, aliases
// or tags. `path` must outlive the tree.
Item *document_parse(const char *path, FileText text, Problems *problems);
void document_free(Item *root);
void item_free_contents(Item *item);

// The map's child with this key in any letter case, or NULL.
const Item *item_get(const Item *map, const char *key);
