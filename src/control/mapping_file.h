// Reads a mapping file; docs/mappings.md has the format.
#pragma once

#include "control/mapping.h"

// Adds the mapping, or replaces its older reading. With any problem, nothing changes.
void mappings_load(Mappings *mappings, const char *path, FileText text, MappingOrigin origin,
                   Problems *problems);
