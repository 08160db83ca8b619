// /set: switches sets and sections, and holds the show file's macros and routes.
#pragma once

#include "show/sets.h"

void set_addresses_add(Sets *sets, Addresses *addresses);
