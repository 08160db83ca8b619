// Puts a show back in the set and the section that a checkpoint has.
#pragma once

#include "base/json.h"
#include "show/sets.h"

// Once the command line's files are loaded. The file as it is now comes first, and the kept text
// stands in for one that is gone or broken.
void set_restore(Sets *sets, const json_t *checkpoint, bool is_restart);
