// myxo render JOURNAL: records come from the journal, and frames go to disk.
#pragma once

#include "app/options.h"

// Gives the exit status.
int replay_journal(const Options *options);
