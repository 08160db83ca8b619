// A bulletin as OSCQuery's JSON. What the proposal has no attribute for stands under "MYXO".
#pragma once

#include "io/panel/bulletin.h"

// The node at the address, with all below it; NULL if there is none.
json_t *tree_describe(const Bulletin *bulletin, const char *address);

json_t *tree_host_info(int osc_port);

// A place's VALUE, with what the page shows beside it.
json_t *tree_reading(const Bulletin *bulletin, int place);
