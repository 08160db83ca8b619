// From a command line to a show that is ready for its first frame.
#pragma once

#include "app/options.h"
#include "show/show.h"

// Builds the set from `operands`, opens deck 1 on its first scene, and applies each --set.
// Reports what is wrong, and gives the exit status.
int setup_show(Show *show, const TextList *operands, const Options *options);

// Only the --set flags.
int setup_apply_assignments(Show *show, const Options *options);
