// A command of /library, while it works out what it changes.
#pragma once

#include "document/change.h"
#include "edit/file_history.h"

typedef struct {
    Catalog *catalog;
    const Sets *sets;
    Deck *decks;
    const Addresses *addresses;
    const Item *arguments;
    FileStep step;
    Deck *saved_deck; // that plays the step's first file from now on; may be NULL
    Reason *reason;
} LibraryEdit;

// Says what the step does. Always gives true.
bool library_edit_summarise(LibraryEdit *edit, const char *format, ...) PRINTF_LIKE(2);

// The path for the `name` argument: beside `own` for a rename of that file, and else in `folder`.
// NULL, with a reason, if that makes no name or one that is taken. The caller frees it.
char *library_edit_new_path(const LibraryEdit *edit, const char *own, const char *folder);

// Frees the tree, and gives its text with the `name` argument as its title.
FileText library_edit_write_titled(const LibraryEdit *edit, Item *root);

// NULL, with a reason, if the file has a mistake. The caller frees it.
Item *library_edit_open(const LibraryEdit *edit, const char *path, FileText text);
