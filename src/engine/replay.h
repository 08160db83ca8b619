// myxo render JOURNAL: each frame's input comes from the journal, and frames go to disk.
#pragma once

#include "cli/options.h"

// Gives the exit status.
int replay_journal(const Options *options);
