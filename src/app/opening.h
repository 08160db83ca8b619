// Sets a live show up from its Opening, which a journal keeps so that a replay can do the same.
#pragma once

#include "app/lifeline.h"
#include "app/options.h"

// After a restart it takes up the lifeline's checkpoint; with --resume, the one on the disk.
Opening opening_plan(const Options *options, const Lifeline *lifeline);

// Reports what is wrong, and gives the exit status. `audio` is the command line's.
int opening_set_up(const Opening *opening, const char *audio, Show *show);
