// Writes parameter values into a document.
#pragma once

#include "document/change.h"
#include "scene/knobs.h"

// Of the first `count` rows, the base values that differ from the file's.
void knobs_write(Item *map, const Knobs *knobs, int count);
// The changed rows that are PARAM_OF_VENUE, into the parent's map with that key. They count as
// saved.
void knobs_write_venue(Item *parent, const char *key, Knobs *knobs);
