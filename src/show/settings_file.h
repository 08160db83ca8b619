// settings.yaml, which holds the master's chain of effects; docs/effects.md has the format.
#pragma once

#include "show/show.h"

// Settings with no `master`, such as an empty text, give the default chain. Effects that stay keep
// their state and the hands' changes. With any problem, nothing changes.
void show_load_settings(Show *show, const char *path, FileText text, Problems *problems);
