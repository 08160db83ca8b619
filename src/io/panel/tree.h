// A panel state as OSCQuery's JSON. What the proposal has no attribute for stands under "MYXO".
#pragma once

#include "io/panel/panel_state.h"

// The node at the address, with all below it; NULL if there is none.
json_t *tree_describe(const PanelState *state, const char *address);

json_t *tree_host_info(int osc_port);

// A place's VALUE, with what the page shows beside it.
json_t *tree_reading(const PanelState *state, int place);

// Takes `json`. The caller frees the text.
char *tree_print(json_t *json);
