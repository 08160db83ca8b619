// A YAML file as a tree whose items know where they stand. Scalars stay text.
#pragma once

#include "base/file.h"
#include "base/problems.h"

enum { DOCUMENT_MOST_DEPTH = 16 };

typedef enum { ITEM_EMPTY, ITEM_TEXT, ITEM_LIST, ITEM_MAP } ItemKind;

// An item's share of its file's bytes, in their order; see document/comments.h. A part that is NULL
// is made up when it is written.
typedef struct {
    char *preface; // the comments and blank lines above it; the root's byte order mark
    char *strays;  // comments from inside a value that was replaced, a line each
    char *head;    // its key or dash, and its text or opening bracket
    char *gap;     // a copy of the part of `head` where comments can be
    char *foot;    // up to its closing bracket
    char *remark;  // its comma and the rest of the line; for a block, of the head's line
    char *trailer; // the root's: the rest of the file
    int indent;    // of its children
    bool has_comma;
    bool ends_in_comma; // as [a, b,] does
    bool has_crlf;      // the root's
} Spelling;

typedef struct Item {
    ItemKind kind;
    Position position;
    char *key; // NULL unless the item is in a map
    Position key_position;
    char *text;     // "" unless ITEM_TEXT
    char *verbatim; // of a scalar in quotes: its text with any blanks around it; else NULL
    bool is_folded; // written after a >, which joins its lines
    bool is_quoted;
    int first_text_line;
    bool is_flow;     // a map or list in brackets
    Position key_end; // each is just past the thing
    Position opening_end;
    Position end;
    Spelling spelling;
    const char *commented_out_as; // if set, it is written as comments with this label
    struct Item *children;
    int count;
} Item;

// NULL, with problems, unless the text is one well-formed document with no duplicate keys, aliases
// or tags. `path` must outlive the tree. `problems` may be NULL.
Item *document_parse(const char *path, FileText text, Problems *problems);
void document_free(Item *root);
void item_free_contents(Item *item);

// The map's child with this key in any letter case, or NULL.
const Item *item_get(const Item *map, const char *key);
