// What a set file's names stand for, among the catalog's scenes.
#pragma once

#include "document/document.h"
#include "show/catalog.h"

// Visits each name of a scene or a logo, whatever else is wrong with the file.
void set_names_visit(const Item *root, void (*visit)(void *context, const Item *name),
                     void *context);

// The files beside the set that a name may stand for, the likeliest first.
TextList set_name_paths(const Item *name, NodeSpecs nodes);

// Such a file, or else the scene or shader of that name. -1, with a reason, if there is none.
int set_name_find(Catalog *catalog, const Item *name, Reason *reason);
// The same, but only for a file that it is the path of.
int set_name_find_beside(const Catalog *catalog, const Item *name);
