// Reads a mapping file; docs/mappings.md has the format.
#pragma once

#include "show/show.h"

// The key that names each ControlKind.
extern const char *const CONTROL_KEYS[];

// Adds the mapping to the show, or replaces its older reading. With any problem, nothing changes.
void show_load_mapping(Show *show, const char *path, FileText text, MappingOrigin origin,
                       Problems *problems);
