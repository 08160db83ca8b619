// What is bound, as JSON for the panel; docs/mappings.md has the form.
#pragma once

#include "control/mapping.h"

// The user's bindings, and the shipped ones whose controls are at hand. It is the same list, which
// nobody may change, until a mapping or the devices change. The caller releases it.
json_t *binding_list_describe(const Mappings *mappings);
