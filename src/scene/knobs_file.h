// Reads parameter values from a document.
#pragma once

#include "document/document.h"
#include "scene/knobs.h"

// A scalar, or a list flattened into the text that `param_parse` reads.
bool item_to_value_text(const Item *item, char text[PARAM_TEXT_SIZE], Problems *problems);

void knobs_read_one(Knobs *knobs, int index, const Item *item, Problems *problems);

// The item is text of several lines, or a list of lines.
void knobs_read_shorthand(Knobs *knobs, const Shorthand *shorthand, const Item *item,
                          Problems *problems);

// Reads each key of the map as a parameter, but for `other_keys` (which ends in NULL).
void knobs_read(Knobs *knobs, const Item *map, const char *const *other_keys, Problems *problems);

// Within the parameter's range. `value` is as for `param_value_keep`.
bool item_to_value(const Param *param, const Item *item, ParamValue *value, Problems *problems);
