// Sets a live show up from its Opening, which a journal keeps so that a replay can do the same.
#pragma once

#include "cli/options.h"
#include "live/shared_state.h"

// After a restart it takes up the shared state's checkpoint; with --resume, the one on the disk.
Opening opening_plan(const Options *options, const SharedState *shared);

// Reports what is wrong, and gives the exit status. `audio` is the command line's.
int opening_set_up(const Opening *opening, const char *audio, Show *show);
