// A profiler's findings, with each pass's owner named as the show's addresses name it.
#pragma once

#include <jansson.h>

#include "gpu/profiler.h"
#include "show/mixer.h"

// {"renderer", "timer", "frames", "ms", "passes": [{"node", "pass", "runs", "ms"}]}, dearest pass
// first. Times and runs are means a frame.
json_t *profile_describe(const Profiler *profiler, const Mixer *mixer);
