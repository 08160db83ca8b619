// Reads the files that a set names into a catalog, so that the show can then read the set itself
// without waiting for a disk.
#pragma once

#include "show/catalog.h"

// Gives the names that lead to something which cannot be played, each with a problem. It is for the
// show to say which lead nowhere.
TextList set_fetch(Catalog *catalog, const char *path, FileText text, Problems *problems);

// The same for a set that is not to be played yet, or whose problems the show will report.
void set_fetch_quietly(Catalog *catalog, const char *path, FileText text);

// A demo has an end, so it is no part of the catalog until it is named.
void set_fetch_demo(Catalog *catalog, const char *name, Problems *problems);
