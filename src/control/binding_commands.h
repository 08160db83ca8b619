// /binding: changes and removes the user's bindings.
#pragma once

#include "control/mapping_history.h"

// Neither the knobs nor the history may move afterwards.
void binding_commands_add(Knobs *knobs, MappingHistory *history, Addresses *addresses);
