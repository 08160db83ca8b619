// Reads a mapping file; docs/mappings.md has the format.
#pragma once

#include "show/show.h"

// Adds the mapping to the show, or replaces its older reading. With any problem, nothing changes.
void show_load_mapping(Show *show, const char *path, FileText text, MappingOrigin origin,
                       Problems *problems);
